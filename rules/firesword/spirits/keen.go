package spirits

import (
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// Keening is what a spirit that Keens does, in place of a spell.
const Keening = "Keening"

// Keen has a spirit Demoralize someone outside a fight, and then go for the episode (p. 131).
func Keen(f *table.Fight, master *table.Combatant, spirit *sheet.Spirit, cast Caster) (table.Account, error) {
	b := &bout{fight: f}
	if !b.release(master, spirit) {
		return b.account, nil
	}
	account, _, err := cast(casterOf(master, spirit))
	b.account.Add(account)
	spirit.Away = &sheet.Absence{Why: "gone", Until: b.after(0)}
	return b.conclude("%s keens, and is gone for the episode", spirit.Name), err
}

// BeginKeening fills in a blank combatant as the spirit, and brings her into her master's fight, where keening takes ten rounds.
func BeginKeening(f *table.Fight, master, blank *table.Combatant, spirit *sheet.Spirit) (table.Account, error) {
	b := &bout{fight: f}
	if !b.release(master, spirit) {
		return b.account, nil
	}
	_, with := casterOf(master, spirit)
	kind, _ := creatures.Shelf.Get(nil, "Banshee")
	kind.Skill = creatures.Range{with.Level}
	body, err := sheet.Spawn(sheet.Of(master).Homebrew, kind, nil)
	if err != nil {
		return nil, err
	}
	body.Name, body.Characteristics[table.Power] = spirit.Name, spirit.Power
	blank.Name, blank.Own, blank.Back = spirit.Name, body, true
	blank.Order.Action = table.AttackOnce
	spirit.Away = &sheet.Absence{Why: "gone", Until: b.after(0)}
	return b.conclude("%s begins to keen, which takes ten rounds", spirit.Name), f.JoinBeside(master, blank)
}
