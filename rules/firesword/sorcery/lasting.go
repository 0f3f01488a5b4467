package sorcery

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// checkLasting refuses a spell that cannot be left standing, or more effect than it has.
func checkLasting(s *sheet.Sheet, spell spells.Spell, effect int) error {
	switch limit := maxLasting(s, spell); {
	case spell.Kind != spells.Sorcery || spell.Lasts != "" || spell.RoundCost > 0 || spell.Backward || spell.IsHostile():
		return refusal.Newf("%s is not a sorcery spell that can be made to last.", spell.Name)
	case effect > limit:
		return refusal.Newf("%s has an effect of at most %d.", spell.Name, limit)
	}
	return nil
}

// maxLasting lets no spell more than double the magic points that return (p. 90).
func maxLasting(s *sheet.Sheet, spell spells.Spell) int {
	if spell.Each.Has(spells.OnRegeneration) {
		return min(spell.MaxEffect(), s.Characteristics[table.Power])
	}
	return spell.MaxEffect()
}

func lastingEffect(caster *table.Combatant, spell spells.Spell, amount, skill int) table.Effect {
	effect := spell.Effect(spells.Working{Effect: amount, Skill: skill})
	effect.Magic.Caster, effect.Magic.Power = caster.Name, sheet.Of(caster).Characteristics[table.Power]
	effect.Magic.Value = skill
	return effect
}
