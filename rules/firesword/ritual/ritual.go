// Package ritual is what the slow workings of theism and sorcery have in common.
package ritual

import (
	"fmt"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// materials is the silver that a potion or a prayer stick takes (p. 11).
const materials = 10

// Roll makes someone's roll, and tells it.
func Roll(r *sheet.Rite, who *table.Combatant, skill string, tags ...string) *table.Roll {
	return Try(r, who, table.Attempt{Ability: sheet.Of(who).Ability(skill, tags...)})
}

// Try is Roll for an attempt with more to it.
func Try(r *sheet.Rite, who *table.Combatant, attempt table.Attempt) *table.Roll {
	attempt.Difficulty = r.Difficulty
	r.Rolled(who, skills.Roll(attempt, r.Source))
	return r.Account[len(r.Account)-1].Roll
}

// Able refuses anyone who is in no state for magic.
func Able(all ...*table.Combatant) error {
	for _, who := range all {
		if state := sheet.Of(who).Unfit(); state != "" {
			return refusal.Newf("%s is %s, and in no state for that.", who.Name, state)
		}
		if who.Down() {
			return refusal.Newf("%s is down, and in no state for that.", who.Name)
		}
	}
	return nil
}

// Undisturbed is Able for work that takes hours or days.
func Undisturbed(all ...*table.Combatant) error {
	for _, who := range all {
		if err := who.AtPeace(); err != nil {
			return err
		}
	}
	return Able(all...)
}

// Practised refuses a roll that cannot succeed, before anything is paid for it.
func Practised(who *table.Combatant, attempt table.Attempt) error {
	if roll := attempt.Begin(); roll.Effective < 2 {
		return refusal.Newf("%s has %s at %d for this, and so no chance.", who.Name, attempt.Ability.Name, roll.Effective)
	}
	return table.Usable(who.Sheet(), attempt.Ability)
}

// Sacrifice gives up Power, and the magic points that it held.
func Sacrifice(who *table.Combatant, power int) {
	s := sheet.Of(who)
	aided := s.MagicPoints() > s.FullMagicPoints()
	s.Characteristics[table.Power] -= power
	if !aided && s.MagicPoints() > s.FullMagicPoints() {
		s.PointsLeft = new(s.FullMagicPoints())
	}
}

// TellPower says what sacrifices have come to.
func TellPower(r *sheet.Rite, who *table.Combatant, before int) {
	if now := sheet.Of(who).Characteristics[table.Power]; now != before {
		r.Figured(who, "", fmt.Sprintf("Power %d → %d", before, now))
	}
}

// Prepare buys the materials of something that is used up, and rolls Enchant over them (p. 11).
func Prepare(r *sheet.Rite, who *table.Combatant) (ready bool, err error) {
	s := sheet.Of(who)
	attempt := table.Attempt{Ability: s.Ability("Enchant")}
	if err := Practised(who, attempt); err != nil {
		return false, err
	}
	if s.Silver < materials {
		return false, refusal.Newf("The materials cost %d silver, and %s has %d.", materials, who.Name, s.Silver)
	}
	s.Silver -= materials
	r.Figured(who, "", fmt.Sprintf("Materials: %d silver, leaving %d", materials, s.Silver))
	r.TellTime("The work", table.Day)
	return Try(r, who, attempt).Succeeded(), nil
}
