package sorcery

import (
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// touched names someone whom an Illusion of Touch has hurt.
const touched table.Aspect = "touched"

// yetToTouch is the latest of some illusions that has not hurt the target.
func yetToTouch(illusions []table.Effect, target *table.Combatant) (table.Effect, error) {
	for _, illusion := range slices.Backward(illusions) {
		if !slices.ContainsFunc(illusion.Modifiers, func(mark table.Modifier) bool { return mark.Name == target.Name }) {
			return illusion, nil
		}
	}
	return table.Effect{}, refusal.Newf("An Illusion of Touch hurts %s only once.", target.Name)
}

func markTouched(maker *table.Combatant, name string, target *table.Combatant) {
	if illusion := table.First(*maker.Effects(), func(effect table.Effect) bool { return effect.Name == name }); illusion != nil {
		illusion.Modifiers = append(slices.Clip(illusion.Modifiers), table.Modifier{Aspect: touched, Name: target.Name})
	}
}

func strikeWithIllusion(r *sheet.Rite, target *table.Combatant, how Puppetry) error {
	moving := table.Filter(r.Sheet.Effects, func(effect table.Effect) bool { return effect.Modifiers.Has(mobile) })
	illusion, err := yetToTouch(moving, target)
	if err != nil {
		return err
	}
	how.Seen = how.Seen || seesIllusion(r.Sheet, illusion)
	err = strikeWithThing(r, target, table.Magic{Spell: touch, Points: illusion.Magic.Points}, how)
	if err == nil && !r.Failed {
		markTouched(r.Who, illusion.Name, target)
	}
	return err
}

// seesIllusion is true of a caster with Mystic Vision, or whose Illusion of Touch still has the one of sight that it was cast with.
func seesIllusion(s *sheet.Sheet, illusion table.Effect) bool {
	isShown := illusion.Modifiers.Has(shown) && slices.Contains(s.Effects.Spells(), sight)
	return isShown || s.Modifiers().Has(spells.MysticVision)
}

// walkInto hurts the character with an Illusion of Touch that its maker has put in their way.
func walkInto(r *sheet.Rite, maker *table.Combatant) error {
	made := table.Filter(*maker.Effects(), func(effect table.Effect) bool {
		return effect.Magic.Spell == touch && effect.Magic.Caster == maker.Name
	})
	if len(made) == 0 {
		return refusal.Newf("%s has put no %s in the way. Name its caster as the target.", maker.Name, touch)
	}
	illusion, err := yetToTouch(made, r.Who)
	if err != nil {
		return err
	}
	markTouched(maker, illusion.Name, r.Who)
	points := illusion.Magic.Points
	hit := harm.Hit{Terms: harm.Damage(fmt.Sprint(points, "d2"), casting.Dice(points, 2, r.Source))}
	r.Add(harm.Inflict(nil, r.Who, touch, hit, r.Source))
	return nil
}
