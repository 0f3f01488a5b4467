package sorcery

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// checkLasting refuses a spell that cannot be left standing, or more effect than it has.
func checkLasting(s *sheet.Sheet, spell spells.Spell, effect int) error {
	switch most := mostLasting(s, spell); {
	case spell.Kind != spells.Sorcery || spell.Lasts != "" || spell.RoundCost > 0 || spell.Backward || spell.IsHostile():
		return refusal.Newf("%s is not a sorcery spell that can be made to last.", spell.Name)
	case effect > most:
		return refusal.Newf("%s has an effect of at most %d.", spell.Name, most)
	default:
		return nil
	}
}

// mostLasting lets no spell more than double the magic points that return (p. 90).
func mostLasting(s *sheet.Sheet, spell spells.Spell) int {
	if spell.Each.Has(spells.OnRegeneration) {
		return min(spell.MostEffect(), s.Characteristics[table.Power])
	}
	return spell.MostEffect()
}

func lastingEffect(caster *table.Combatant, spell spells.Spell, amount, skill int) table.Effect {
	effect := spell.Effect(spells.Working{Effect: amount, Skill: skill})
	effect.Magic.Caster, effect.Magic.Power = caster.Name, sheet.Of(caster).Characteristics[table.Power]
	effect.Magic.Value = skill
	return effect
}
