package casting

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
)

// SpiritsAct is a spell as one of a master's spirits supplies it.
func SpiritsAct(master *sheet.Sheet, spirit *sheet.Spirit, spell spells.Spell) Act {
	act := Act{Spell: spell, BySpirit: true}
	if kind := spirit.Kind(master.Homebrew); slices.Contains(kind.Spells, spell.Name) {
		act.Backing, act.Innate = kind.Backing, slices.Contains(kind.Innate, spell.Name)
		// A spirit that is itself the darkness or the light has nothing to cast (p. 48).
		act.Sure = act.Innate && kind.Has(kinds.Drifts)
	} else if spirit.Bond.Cult() {
		act.Source = master.DeityOf(sheet.DivineSpell{Name: spell.Name})
	}
	return act
}

// BySpirit releases an act for whoever the rules of spirits say casts it.
func BySpirit(fight *table.Fight, act Act, source dice.Source) spirits.Caster {
	return func(caster *table.Combatant, with table.Ability) (table.Account, table.Roll, error) {
		act.Caster, act.Ability = caster, with
		result, err := Release(fight, act, source)
		return result.Account, result.Roll, err
	}
}
