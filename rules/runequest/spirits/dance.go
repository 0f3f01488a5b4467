package spirits

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

const (
	danceSkill  = "Spirit Dance"
	speechSkill = "Spirit Speech"
	fledEffect  = "Tried to escape"
	goneEffect  = "Got away"
)

// HasEscaped is true of someone who has danced away from the spirits of this fight, and has not turned on one since.
func HasEscaped(who *table.Combatant) bool { return who.InFight() && sheet.Of(who).Bears(goneEffect) }

func mayDance(r *sheet.Rite) error {
	if !r.Sheet.IsSpirit() {
		return refusal.Newf("Spirit Dance is for someone out of the body. Use /spirit discorporate first.")
	}
	return casting.Able(r.Who)
}

// Escape dances away from a spirit that is so many times as fast. There is one try in a fight.
func Escape(r *sheet.Rite, faster int) error {
	if err := mayDance(r); err != nil {
		return err
	}
	if r.Who.InFight() {
		if r.Sheet.Bears(fledEffect) {
			return refusal.Newf("%s has had the one try of this encounter.", r.Who.Name)
		}
		if err := r.Sheet.Effects.Add(table.Effect{Name: fledEffect, Until: table.Expiry{Episode: true}}); err != nil {
			return err
		}
	}
	r.Add(r.Sheet.Taboos(traditions.Fleeing))
	ability := r.Sheet.Ability(danceSkill)
	whole := max(0, core.Chance(ability, nil))
	ability.Modifiers = ability.Modifiers.With(table.OnSkill, fmt.Sprintf("%d times as fast", faster), core.Nearest(whole, faster)-whole)
	if !casting.Roll(r, ability).Succeeded() {
		if !r.Who.InFight() {
			r.AskGM("That was the one try of this encounter.")
		}
		return r.Fail("%s does not get away.", r.Who.Name)
	}
	r.Announce("%s gets away.", r.Who.Name)
	return shakeOff(r)
}

// shakeOff ends every spirit combat of the dancer's, and keeps the spirits of the fight from starting another.
func shakeOff(r *sheet.Rite) error {
	for _, other := range r.Combatants {
		if other == r.Who || other.Engaging == r.Who.ID {
			other.Engaging = 0
		}
	}
	if !r.Who.InFight() {
		return nil
	}
	return r.Sheet.Effects.Add(table.Effect{Name: goneEffect, Until: table.Expiry{Episode: true}})
}

// Hide matches Spirit Dance against a spirit's Spirit Sense, which is three times its Power if it has none listed.
func Hide(r *sheet.Rite, power, sense int) error {
	if err := mayDance(r); err != nil {
		return err
	}
	dance := core.RollForFace(r.Sheet.Ability(danceSkill), r.Modifiers, r.Source)
	search := core.RollForFace(table.Ability{Name: senseSkill, Level: cmp.Or(sense, sheet.SenseTimes*power)}, nil, r.Source)
	r.Rolled(r.Who, dance)
	r.Rolled(NewSpirit(r.Sheet.Homebrew, "The spirit", power), search)
	if search.Beats(dance) {
		r.Sheet.Shed(goneEffect)
		return r.Fail("The spirit finds %s.", r.Who.Name)
	}
	r.Announce("%s stays hidden.", r.Who.Name)
	if r.Who.InFight() {
		r.AskGM("That keeps every spirit off. For another that searches, have %s hide again.", r.Who.Name)
	}
	return shakeOff(r)
}

// Speak uses a communication skill on a spirit, at no more than Spirit Speech. Without one it is plain talk.
func Speak(r *sheet.Rite, skill string) error {
	most := core.Chance(r.Sheet.Ability(speechSkill), nil)
	if most <= 0 {
		return refusal.Newf("%s has no Spirit Speech, and cannot talk to spirits.", r.Who.Name)
	}
	ability, err := table.FindAbility(r.Sheet, cmp.Or(skill, speechSkill))
	if err != nil {
		return err
	}
	if err := casting.Able(r.Who); err != nil {
		return err
	}
	if entry := core.SkillNamed(r.Sheet.Homebrew, ability.Name); entry.Name != speechSkill && entry.Name != "Speak" {
		if ability.Characteristic || (entry.Category != "" && entry.Category != "communication") {
			return refusal.Newf("Only a communication skill, such as Orate, can be used on a spirit.")
		}
		r.AskGM("%s works only if the spirit shares a language with %s.", ability.Name, r.Who.Name)
	}
	r.Add(remindOfKind(r.Sheet, Quarry{}))
	if core.Chance(ability, nil) > most {
		ability.Modifiers = ability.Modifiers.With(table.OnSkill, speechSkill, most-core.Chance(ability, nil))
	}
	if !casting.Roll(r, ability).Succeeded() {
		return r.Fail("The spirit pays %s no heed.", r.Who.Name)
	}
	r.Announce("The spirit heeds %s.", r.Who.Name)
	return nil
}
