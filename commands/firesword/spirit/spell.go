package spirit

import (
	"cmp"
	"slices"

	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

func castWith(a *act, spirit *sheet.Spirit, name string) (table.Account, error) {
	spell, unknown := spells.Find(a.Homebrew, name)
	target, err := findTarget(a)
	if err := cmp.Or(unknown, err); err != nil {
		return nil, err
	}
	if spell.IsHostile() && !a.Has(targetOption) {
		return nil, refusal.Newf("%s needs a target: /spirit use spirit:%s what:%s target:Ork", spell.Name, spirit.Name, spell.Name)
	}
	cast := casting.Act{Spell: spell}
	if kind := spirit.Kind(a.Homebrew); slices.Contains(kind.Spells, name) {
		cast.Backing = kind.Backing
	} else if spirit.Bond.Cult() {
		cast.Source = a.Sheet.DeityOf(sheet.DivineSpell{Name: name})
	}
	account, err := spirits.UseSpell(a.Fight, a.Who, target, spirit, name, casterOf(a, cast, target))
	a.Buttons = ward.Verdicts(a.Context, a.Scene, target)
	return account, err
}

// casterOf completes an act with whoever the rules say casts it.
func casterOf(a *act, cast casting.Act, target *table.Combatant) spirits.Caster {
	return func(caster *table.Combatant, with table.Ability) (table.Account, table.Roll, error) {
		cast.Caster, cast.Targets, cast.Ability, cast.Modifiers = caster, []*table.Combatant{target}, with, a.Modifiers
		result, err := casting.Release(a.Fight, cast, a.Dice)
		return result.Account, result.Roll, err
	}
}

func keen(a *act, spirit *sheet.Spirit) (table.Account, error) {
	if a.Who.ID != 0 {
		return spirits.BeginKeening(a.Fight, a.Who, a.Scene.Blank(), spirit)
	}
	if a.Scene.Fighting() {
		return nil, refusal.Newf("%s is not in this fight. Use /combat join first.", a.Who.Name)
	}
	if !a.Has(targetOption) {
		return nil, refusal.Newf("No enemy is here to hear %s. Name someone with target.", spirit.Name)
	}
	hearer, err := findTarget(a)
	if err != nil {
		return nil, err
	}
	dread, _ := spells.Shelf.Get(a.Homebrew, "Demoralize I")
	cast := casting.Act{Spell: dread, Until: &table.Expiry{Time: a.Fight.Now + table.Week}, Innate: true}
	return spirits.Keen(a.Fight, a.Who, spirit, casterOf(a, cast, hearer))
}
