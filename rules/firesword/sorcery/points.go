// Package sorcery is chapter VI of Fire and Sword, but for the casting of spells.
package sorcery

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

var Hooks = table.Hooks{EpisodeEnds: endEpisode, TimePasses: passTime}

// DailyPoints is how many magic points return in a day, with the effects that outlast the episode and a given moment.
func DailyPoints(s *sheet.Sheet, at table.GameTime) int {
	lasting := slices.DeleteFunc(slices.Clone(s.Influences()), func(effect table.Effect) bool {
		return effect.Until.Episode || effect.Until.Passed(at)
	})
	points := s.Characteristics[table.Power] + s.FamiliarPoints() + lasting.Bearing().Sum(spells.OnRegeneration)
	if onPower := lasting.Bearing(table.Power.Name()); onPower.Has(table.Doubled) {
		// A staff goes by effective Power, and its own modifier has counted only the bare one (p. 153).
		points += 2 * (onPower.Sum(table.OnSkill) - lasting.Bearing().Sum(table.OnSkill))
	}
	return max(0, points)
}

func endEpisode(f *table.Fight, who *table.Combatant, _ dice.Source) table.Account {
	return slices.Concat(lapse(who, f.EndsWithEpisode), Aftermath(f, who), releaseServitors(who, f.EndsWithEpisode))
}

func passTime(f *table.Fight, who *table.Combatant, since table.GameTime, _ dice.Source) table.Account {
	over := func(end table.Expiry) bool { return end.Passed(f.Now) }
	return slices.Concat(lapse(who, over), regenerate(who, since, f.Now), releaseServitors(who, over), recast(f, who, since))
}

// longestCeremony is more than anyone keeps up. A later end is from another campaign's calendar.
const longestCeremony = 2 * table.Day

// regenerate spreads each day's points evenly over it, so that short rests add up to the same as one long one.
func regenerate(who *table.Combatant, since, now table.GameTime) (account table.Account) {
	s := sheet.Of(who)
	if s.PointsLeft == nil || s.Condition == sheet.Dead {
		return nil
	}
	if s.CeremonyEnds <= since+longestCeremony {
		since = max(since, s.CeremonyEnds)
	}
	returned := 0
	for from := since; from < now; {
		to, rate := now, table.GameTime(DailyPoints(s, from))
		for _, effect := range s.Effects {
			if effect.Until.Time > from && effect.Modifiers.Has(spells.OnRegeneration) {
				to = min(to, effect.Until.Time)
			}
		}
		returned += int(rate*to/table.Day - rate*from/table.Day)
		from = to
	}
	if gained := s.GainMagicPoints(returned, s.FullMagicPoints()); gained > 0 {
		account.Figured(who, who.Name+" regains "+MagicPoints(gained), pointsLeft(s))
	}
	return account
}

func pointsLeft(s *sheet.Sheet) string {
	return fmt.Sprintf("%d of %d left", s.MagicPoints(), s.FullMagicPoints())
}
