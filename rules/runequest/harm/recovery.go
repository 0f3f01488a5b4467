package harm

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// healingDie is for a week's rest, and for First Aid.
const healingDie = 3

// Hooks are what wounds do by themselves.
var Hooks = table.Hooks{EpisodeEnds: bandage, TimePasses: passTime}

// Bleed takes a round's loss of blood. It also kills those who were kept alive by a spell that is now over.
func Bleed(who *table.Combatant) (account table.Account) {
	s := sheet.Of(who)
	if s.Dead || s.Damage() == 0 {
		return nil
	}
	if lost := len(s.Bleeding); lost > 0 {
		s.SetWound(core.General, s.Wounds[core.General]+lost)
		if who.Character != nil {
			account.Figured(who, who.Name+" bleeds", Left(s))
		}
	}
	return append(account, dieIfPastSaving(who)...)
}

func dieIfPastSaving(who *table.Combatant) (account table.Account) {
	if s := sheet.Of(who); !s.Dead && isPastSaving(s) {
		s.Dead, s.Bleeding, s.Staunched = true, nil, nil
		account = append(account, table.Step{Who: who, Text: who.Name + " dies.", Outcome: true})
	}
	return account
}

// bandage takes it that whoever is still alive when the episode ends is bandaged in time.
func bandage(_ *table.Fight, who *table.Combatant, _ dice.Source) (account table.Account) {
	s := sheet.Of(who)
	if len(s.Bleeding) > 0 && !s.Dead {
		account.Figured(who, who.Name+"'s wounds are bound", Left(s))
	}
	s.Bleeding, s.Staunched, s.Shocked = nil, nil, false
	return account
}

func passTime(fight *table.Fight, who *table.Combatant, since table.GameTime, source dice.Source) table.Account {
	return slices.Concat(catchBreath(fight, who, since), sicken(fight, who, since, source), rest(fight, who, since, source))
}

// rest heals 1d3 in each wounded location for every full week, and 1 of the damage that has no location.
func rest(fight *table.Fight, who *table.Combatant, since table.GameTime, source dice.Source) table.Account {
	s, account := sheet.Of(who), dieIfPastSaving(who)
	if s.Dead || s.Damage() == 0 {
		return account
	}
	time, healed, wasDown := s.Rested+fight.Now-since, 0, who.Down()
	s.Rested = time % table.Week
	for week := table.Week; week <= time && s.Damage() > 0; week += table.Week {
		faster := quickening(s, fight.Now-time+week)
		for _, place := range wounded(s) {
			points := 1
			if place != core.General {
				points = source.Roll(healingDie)
			}
			healed += mend(s, place, points+faster)
		}
	}
	if healed > 0 {
		account.Figured(who, fmt.Sprintf("%s heals %d", who.Name, healed), Left(s))
	}
	return append(account, recovered(who, wasDown)...)
}

// quickening is what is added to the healing of a week that ends at some moment. A spell that ran out before then adds nothing.
func quickening(s *sheet.Sheet, moment table.GameTime) int {
	all := s.Effects
	defer func() { s.Effects = all }()
	s.Effects = table.Filter(all, func(effect table.Effect) bool { return !effect.Until.Passed(moment - table.Minute) })
	return s.Modifiers().Sum(core.OnHealing)
}

// wounded lists the places that have damage, in the order of the anatomy. Any that the anatomy lacks come last.
func wounded(s *sheet.Sheet) []string {
	order := s.Anatomy().Names()
	// As a uint, the index -1 is the greatest.
	position := func(place string) uint { return uint(slices.Index(order, place)) }
	return slices.SortedFunc(maps.Keys(s.Wounds), func(a, b string) int {
		return cmp.Or(cmp.Compare(position(a), position(b)), strings.Compare(a, b))
	})
}
