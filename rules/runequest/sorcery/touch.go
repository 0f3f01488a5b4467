package sorcery

import (
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// touched names someone whom an Illusion of Touch has hurt.
const touched table.Aspect = "touched"

func checkUntouched(illusion *table.Effect, target *table.Combatant) error {
	if illusion != nil && slices.ContainsFunc(illusion.Modifiers, func(mark table.Modifier) bool { return mark.Name == target.Name }) {
		return refusal.Newf("An Illusion of Touch hurts %s only once.", target.Name)
	}
	return nil
}

func markTouched(illusion *table.Effect, target *table.Combatant) {
	if illusion != nil {
		illusion.Modifiers = append(slices.Clip(illusion.Modifiers), table.Modifier{Aspect: touched, Name: target.Name})
	}
}

// walkInto hurts the character with an Illusion of Touch that its maker has put in their way.
func walkInto(r *sheet.Rite, maker *table.Combatant) error {
	illusion := table.First(*maker.Effects(), func(effect table.Effect) bool {
		return effect.Magic.Spell == touch && effect.Magic.Caster == maker.Name
	})
	if illusion == nil {
		return refusal.Newf("%s has put no %s in the way. Name its caster as the target.", maker.Name, touch)
	}
	if err := checkUntouched(illusion, r.Who); err != nil {
		return err
	}
	markTouched(illusion, r.Who)
	points := illusion.Magic.Points
	hit := harm.Hit{Terms: harm.Damage(fmt.Sprint(points, "d2"), casting.Dice(points, 2, r.Source))}
	r.Add(harm.Inflict(nil, r.Who, touch, hit, r.Source))
	return nil
}
