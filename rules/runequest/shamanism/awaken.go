package shamanism

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/working"
	"lawspeaker/rules/table"
)

// The skills of the chapter.
const (
	combatSkill = "Spirit Combat"
	travelSkill = "Spirit Travel"
	senseSkill  = "Spirit Sense"
	summonSkill = "Summon"
)

// Apply asks a shaman to take the character on as an assistant.
func Apply(w *working.Working) error {
	if w.Sheet.Assistant || w.Sheet.IsShaman() {
		return refusal.Newf("%s is past that already.", w.Who.Name)
	}
	if !w.Try(w.Sheet.Times(table.Power, 1)).Succeeded() {
		return w.Fail("The shaman turns %s away.", w.Who.Name)
	}
	w.Sheet.Assistant = true
	w.Announce("%s becomes a shaman's assistant.", w.Who.Name)
	return nil
}

// Petition asks the tribe's shaman for a spell.
func Petition(w *working.Working) error {
	switch roll := w.Try(w.Sheet.Times(table.Power, 5)); {
	case roll.Level == table.Fumble:
		return w.Fail("The shaman keeps the gift, and teaches %s nothing for a year.", w.Who.Name)
	case roll.Succeeded():
		w.Announce("The shaman will teach %s within %s.", w.Who.Name, (table.GameTime(w.Source.Roll(10)) * table.Day).Span())
	default:
		w.Announce("The shaman will teach %s within %s.", w.Who.Name, (table.GameTime(w.Source.Roll(10)) * table.Week).Span())
	}
	return nil
}

// Entreat asks a befriended stranger for an ability.
func Entreat(w *working.Working) error {
	if !w.Try(w.Sheet.Times(table.Power, 1)).Succeeded() {
		return w.Fail("The shaman keeps the secret from %s.", w.Who.Name)
	}
	w.Announce("The shaman will teach %s an ability, for presents worth 1,000 L.", w.Who.Name)
	return nil
}

// MayAwaken refuses a quest for the fetch that cannot begin.
func MayAwaken(w *working.Working, power int) error {
	if !w.Sheet.Assistant && !w.ByGM {
		return refusal.Newf("Only a shaman's assistant can awaken a fetch. Try /shaman seek for:assistant, or ask the GM.")
	}
	return cmp.Or(w.Undisturbed(), table.Afford(w.Who, power))
}

// Prospects are the chances of waking the fetch and of surviving the Bad Man, once so much Power is given up.
func Prospects(w *working.Working, power int) (summon, survival int) {
	s := w.Sheet
	return core.Chance(s.Ability(summonSkill), w.Modifiers), core.Nearest(core.Chance(s.Ability(combatSkill), nil)+5*(s.Characteristic(table.Power)-power), 2)
}

// Awaken is the quest for a fetch: its days, the Summon roll, and the Bad Man.
func Awaken(w *working.Working, power int) error {
	if err := MayAwaken(w, power); err != nil {
		return err
	}
	s := w.Sheet
	w.Figured(w.Who, fmt.Sprintf("%s fasts for %d days, and the Horned Man comes.", w.Who.Name, w.Source.Roll(6)+1), "")
	points := s.MagicPoints()
	_, survival := Prospects(w, power)
	if err := w.Sacrifice(power); err != nil {
		return err
	}
	s.SetMagicPoints(max(1, points-power))
	woken := w.Try(s.Ability(summonSkill)).Succeeded()
	fight := core.Roll(table.Ability{Name: "Against the Bad Man", Level: survival}, nil, w.Source)
	switch w.Rolled(w.Who, fight); {
	case woken && fight.Succeeded():
		s.Fetch, s.Assistant = power, false
		w.Announce("%s is a shaman, with a fetch of Power %d.", w.Who.Name, power)
		return nil
	case fight.Level == table.Critical:
		return w.Fail("No fetch wakes, but %s lives to try again.", w.Who.Name)
	default:
		if s.Dead = true; !woken {
			w.Say("Without a fetch, only a critical survives him.")
		}
		return w.Fail("The Bad Man takes %s, who dies for good.", w.Who.Name)
	}
}

// Feed sacrifices more Power to a fetch.
func Feed(w *working.Working, power int) error {
	if err := cmp.Or(w.Undisturbed(), w.Sacrifice(power)); err != nil {
		return err
	}
	w.Sheet.Fetch = min(w.Sheet.Fetch+power, table.MaxLevel)
	w.Announce("%s's fetch grows to Power %d.", w.Who.Name, w.Sheet.Fetch)
	return nil
}
