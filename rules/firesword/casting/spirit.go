package casting

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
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

// Intensify gives a spirit's sorcery the effect that an intensity buys.
func (a *Act) Intensify(intensity int) error {
	if a.Spell.Kind != spells.Sorcery {
		return refusal.Newf("%s is not sorcery. Leave out intensity.", a.Spell.Name)
	}
	a.Effect = a.Spell.EffectFor(intensity)
	if a.Effect < 1 {
		return refusal.Newf("%s takes an intensity of at least %d.", a.Spell.Name, a.Spell.Intensity(1))
	}
	return nil
}

// BySpirit releases an act for whoever the rules of spirits say casts it.
func BySpirit(fight *table.Fight, act Act, source dice.Source) spirits.Caster {
	return func(caster *table.Combatant, with table.Ability) (table.Account, table.Roll, error) {
		act.Caster, act.Ability = caster, with
		if act.Spell.Kind == spells.Sorcery && act.Effect > 1 && act.Spell.Intensity(act.Effect) > with.Level {
			return nil, table.Roll{}, refusal.Newf("%s is limited to its skill of %d. Ask for less intensity.", caster.Name, with.Level)
		}
		result, err := Release(fight, act, source)
		return result.Account, result.Roll, err
	}
}
