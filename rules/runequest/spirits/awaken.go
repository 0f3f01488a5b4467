package spirits

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const (
	combatSkill = "Spirit Combat"
	travelSkill = "Spirit Travel"
	senseSkill  = "Spirit Sense"
	summonSkill = "Summon"
)

// MayAwaken refuses a quest for the fetch that cannot begin.
func MayAwaken(r *sheet.Rite, power int) error {
	if !r.Sheet.Assistant && !r.ByGM {
		return refusal.Newf("Only a shaman's assistant can awaken a fetch. Try /shaman seek for:assistant, or ask the GM.")
	}
	if served, dated := r.Sheet.Since(apprenticed, r.Now); dated && served < table.Year {
		return refusal.Newf("An assistant first serves for a year, of which %s has %s to go. The GM passes time with /campaign time.",
			r.Who.Name, (table.Year - served).Span())
	}
	if err := r.Sheet.CheckCalling(cults.Shaman); err != nil && !r.ByGM {
		return err
	}
	return cmp.Or(casting.Undisturbed(r.Who), table.Afford(r.Who, power))
}

// Prospects are the chances of waking the fetch and of surviving the Bad Man, once so much Power is given up.
func Prospects(r *sheet.Rite, power int) (summon, survival int) {
	s := r.Sheet
	survival = core.Nearest(core.Chance(s.Ability(combatSkill), nil)+5*(s.Characteristic(table.Power)-power), 2)
	return core.Chance(s.Ability(summonSkill), r.Modifiers), survival
}

// Awaken is the quest for a fetch: its days, the Summon roll, and the Bad Man.
func Awaken(r *sheet.Rite, power int) error {
	if err := MayAwaken(r, power); err != nil {
		return err
	}
	s := r.Sheet
	days := r.Source.Roll(6) + 1
	r.Figured(r.Who, fmt.Sprintf("%s fasts for %d days, and the Horned Man comes.", r.Who.Name, days), "")
	r.NoteTime(table.Day * table.GameTime(days))
	r.AskGM("The quest needs a holy place, and a master who is willing to show the way.")
	if err := s.CheckCalling(cults.Shaman); err != nil {
		r.AskGM("%s You have overruled that.", err)
	}
	points := s.MagicPoints()
	_, survival := Prospects(r, power)
	if err := casting.Sacrifice(r, power); err != nil {
		return err
	}
	s.SetMagicPoints(max(1, points-power))
	woken := casting.Roll(r, s.Ability(summonSkill)).Succeeded()
	fight := core.Roll(table.Ability{Name: "Against the Bad Man", Level: survival}, nil, r.Source)
	r.Rolled(r.Who, fight)
	switch {
	case woken && fight.Succeeded():
		s.Fetch, s.Assistant = power, false
		s.Note(sheet.Awakened, r.Now)
		r.Announce("%s is a shaman, with a fetch of Power %d.", r.Who.Name, power)
		r.Say("A new shaman usually gives nine tenths of another year to the master, and is taught a shaman's skills and abilities.")
		return nil
	case fight.Level == table.Critical:
		return r.Fail("No fetch wakes, but %s lives to try again.", r.Who.Name)
	default:
		s.Dead = true
		casting.LoseSoul(s, r.Now)
		if !woken {
			r.Say("Without a fetch, only a critical survives him.")
		}
		return r.Fail("The Bad Man takes %s, who dies for good.", r.Who.Name)
	}
}

// Feed sacrifices more Power to a fetch.
func Feed(r *sheet.Rite, power int) error {
	if err := casting.Undisturbed(r.Who); err != nil {
		return err
	}
	if err := casting.Sacrifice(r, power); err != nil {
		return err
	}
	r.Sheet.Fetch = min(r.Sheet.Fetch+power, table.MaxLevel)
	r.Announce("%s's fetch grows to Power %d.", r.Who.Name, r.Sheet.Fetch)
	return nil
}
