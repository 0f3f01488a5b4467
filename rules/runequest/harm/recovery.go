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
		end := fight.Now - time + week
		faster := steadyHealing(s, end) + core.Nearest(s.Quickened+quickening(s, since, end), int(table.Week))
		since, s.Quickened = end, 0
		for _, place := range wounded(s) {
			points := 1
			if place != core.General {
				points = source.Roll(healingDie)
			}
			healed += mend(s, place, points+faster)
		}
	}
	if s.Damage() > 0 {
		s.Quickened += quickening(s, since, fight.Now)
	}
	if healed > 0 {
		account.Figured(who, fmt.Sprintf("%s heals %d", who.Name, healed), Left(s))
	}
	return append(account, recovered(who, wasDown)...)
}

func quickens(effect table.Effect) bool {
	return effect.Magic.Spell != "" && effect.Modifiers.Sum(core.OnHealing) > 0
}

// quickening is what a spell adds to healing, times the minutes for which it was on between two moments. Only the best one counts.
func quickening(s *sheet.Sheet, from, to table.GameTime) (most int) {
	for _, spell := range table.Filter(s.Effects, quickens) {
		end := min(to, cmp.Or(spell.Until.Time, to))
		most = max(most, spell.Modifiers.Sum(core.OnHealing)*int(end-from))
	}
	return most
}

// steadyHealing is what all else adds to the healing of a week that ends at some moment.
func steadyHealing(s *sheet.Sheet, moment table.GameTime) int {
	all := s.Effects
	defer func() { s.Effects = all }()
	s.Effects = table.Filter(all, func(effect table.Effect) bool { return !quickens(effect) && !effect.Until.Passed(moment-table.Minute) })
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
