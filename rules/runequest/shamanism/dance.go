package shamanism

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/working"
	"lawspeaker/rules/table"
)

const (
	danceSkill  = "Spirit Dance"
	speechSkill = "Spirit Speech"
	// senseTimes is the multiple of Power that stands for a spirit's Spirit Sense.
	senseTimes = 3
	fledEffect = "Tried to escape"
)

func mayDance(w *working.Working) error {
	if !w.Sheet.IsSpirit() {
		return refusal.Newf("Spirit Dance is for someone out of the body. Use /spirit discorporate first.")
	}
	return w.Able()
}

// Escape dances away from a spirit that is so many times as fast. There is one try in a fight.
func Escape(w *working.Working, faster int) error {
	if err := mayDance(w); err != nil {
		return err
	}
	if w.Who.ID != 0 {
		if slices.Contains(w.Sheet.Effects.Names(), fledEffect) {
			return refusal.Newf("%s has had the one try of this encounter.", w.Who.Name)
		}
		if err := w.Sheet.Effects.Add(table.Effect{Name: fledEffect, Until: table.Expiry{Episode: true}}); err != nil {
			return err
		}
	}
	ability := w.Sheet.Ability(danceSkill)
	whole := max(0, core.Chance(ability, nil))
	ability.Modifiers = ability.Modifiers.With(table.OnSkill, fmt.Sprintf("%d times as fast", faster), core.Nearest(whole, faster)-whole)
	if !w.Try(ability).Succeeded() {
		return w.Fail("%s does not get away.", w.Who.Name)
	}
	for _, other := range w.Fight.Combatants {
		if other == w.Who || other.Engaging == w.Who.ID {
			other.Engaging = 0
		}
	}
	w.Announce("%s gets away.", w.Who.Name)
	return nil
}

// Hide matches Spirit Dance against a spirit's Spirit Sense, which is three times its Power if it has none listed.
func Hide(w *working.Working, power, sense int) error {
	if err := mayDance(w); err != nil {
		return err
	}
	dance := core.RollForFace(w.Sheet.Ability(danceSkill), w.Modifiers, w.Source)
	search := core.RollForFace(table.Ability{Name: senseSkill, Level: cmp.Or(sense, senseTimes*power)}, nil, w.Source)
	w.Rolled(w.Who, dance)
	if w.Rolled(NewSpirit(w.Sheet.Homebrew, "The spirit", power), search); search.Beats(dance) {
		return w.Fail("The spirit finds %s.", w.Who.Name)
	}
	w.Announce("%s stays hidden.", w.Who.Name)
	return nil
}

// Speak uses a communication skill on a spirit, at no more than Spirit Speech. Without one it is plain talk.
func Speak(w *working.Working, skill string) error {
	ability := w.Sheet.Ability(speechSkill)
	most := core.Chance(ability, nil)
	if most <= 0 {
		return refusal.Newf("%s has no Spirit Speech, and cannot talk to spirits.", w.Who.Name)
	}
	ability, unknown := table.FindAbility(w.Sheet, cmp.Or(skill, speechSkill))
	if err := cmp.Or(unknown, w.Able()); err != nil {
		return err
	}
	if core.Chance(ability, nil) > most {
		ability.Modifiers = ability.Modifiers.With(table.OnSkill, speechSkill, most-core.Chance(ability, nil))
	}
	if !w.Try(ability).Succeeded() {
		return w.Fail("The spirit pays %s no heed.", w.Who.Name)
	}
	w.Announce("The spirit heeds %s.", w.Who.Name)
	return nil
}
