package spirits

import (
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Emerging is what a spirit that Emerges does, in place of a spell.
const Emerging = "Emerge"

// Emerge fills in a blank combatant as a hag or a banshee, and brings her into her master's fight for the episode (pp. 45, 131).
func Emerge(f *table.Fight, master, blank *table.Combatant, spirit *sheet.Spirit) (table.Account, error) {
	if !master.InFight() {
		return nil, refusal.Newf("%s is in no fight for %s to come out into. Use /combat join first.", master.Name, spirit.Name)
	}
	b, own := &bout{fight: f}, sheet.Of(master)
	if !b.release(master, spirit) {
		return b.account, nil
	}
	creature, deed := "Hag Spirit", "comes out to fight"
	if spirit.Kind(own.Homebrew).Has(kinds.Keens) {
		creature, deed = "Banshee", "begins to keen, which takes ten rounds"
	}
	_, with := casterOf(master, spirit)
	kind, _ := creatures.Shelf.Get(nil, creature)
	kind.Skill = creatures.Range{with.Level}
	body, err := sheet.Spawn(own.Homebrew, kind, nil)
	if err != nil {
		return nil, err
	}
	body.Name, body.Characteristics[table.Power] = spirit.Name, spirit.Power
	blank.Name, blank.Own, blank.Back = spirit.Name, body, true
	blank.Order.Action = table.AttackOnce
	spirit.Away = &sheet.Absence{Why: "gone", Until: b.after(0)}
	return b.conclude("%s %s", spirit.Name, deed), f.JoinBeside(master, blank)
}
