package casting

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// Hooks end the active spells that nobody keeps up, and give magic points back as time passes.
var Hooks = table.Hooks{
	Phase: core.EachRank,
	Due: func(fight *table.Fight) bool {
		return slices.ContainsFunc(fight.Combatants, func(who *table.Combatant) bool { return len(dropped(fight, who)) > 0 })
	},
	Resolve: func(fight *table.Fight, _ dice.Source) (account table.Account) {
		for _, who := range fight.Combatants {
			for _, effect := range dropped(fight, who) {
				account.Add(End(who, effect))
			}
		}
		return account
	},
	TimePasses: func(fight *table.Fight, who *table.Combatant, since table.GameTime, _ dice.Source) (account table.Account) {
		for _, effect := range *who.Effects() {
			if effect.Until.Passed(fight.Now) {
				account = slices.Concat(account, lapse(who, effect), regrow(who, effect))
			} else if needsWakefulness(effect) && fight.Now-since >= table.Hour {
				account.Figured(who, "", who.Name+"'s "+effect.Name+" holds only if they stayed awake. If not: /magic end")
			}
		}
		refreshSpirits(sheet.Of(who), fight.Now-since)
		paidTo, upkeep := payForTasks(who, since, fight.Now)
		return slices.Concat(account, upkeep, refresh(who, fight.Now-paidTo))
	},
}

// needsWakefulness is false of a long ritual, which leaves room for some sleep.
func needsWakefulness(effect table.Effect) bool {
	return slices.Contains(effect.EndsOn, core.Senseless) && !slices.Contains(effect.EndsOn, core.Interrupted)
}

// DailyPoints is how many magic points return to someone in a day.
func DailyPoints(s *sheet.Sheet) int {
	borne := s.Modifiers()
	if s.Dead || borne.Has(spells.Dominated) {
		return 0
	}
	return s.Characteristic(table.Power) + borne.Sum(spells.OnDailyPoints)
}

func refreshSpirits(s *sheet.Sheet, elapsed table.GameTime) {
	for at, relic := range s.Relics {
		if relic.Kind == sheet.AlliedSpirit || relic.Kind == sheet.SpiritTrap {
			s.Relics[at].Points = min(relic.Power, relic.Points+relic.Power*int(elapsed)/int(table.Day))
		}
	}
}

// refresh returns a 24th of the day's points each hour, and keeps the fraction.
func refresh(who *table.Combatant, elapsed table.GameTime) (account table.Account) {
	s, day := sheet.Of(who), int(table.Day)
	before, daily := s.MagicPoints(), DailyPoints(s)
	if daily == 0 || (daily > 0 && before >= s.RestedPoints()) {
		return nil
	}
	total := max(0, min(before*day+s.PartPoint+daily*int(elapsed), max(before, s.RestedPoints())*day))
	s.SetMagicPoints(total / day)
	s.PartPoint = total % day
	if s.MagicPoints() != before {
		account.Figured(who, "", fmt.Sprintf("%s's magic points: %d → %d", who.Name, before, s.MagicPoints()))
	}
	return account
}

// Durations gives a spell that was cast part of the way through a minute all of its rounds.
var Durations = table.Hooks{
	Phase: core.RoundEnd,
	Resolve: func(fight *table.Fight, _ dice.Source) (account table.Account) {
		for _, who := range fight.Combatants {
			if slices.ContainsFunc(*who.Effects(), func(effect table.Effect) bool { return inLastMinute(fight, effect) }) {
				account.Add(countDown(fight, who))
			}
		}
		return account
	},
}

// roundsGone counts the whole rounds since the clock last moved.
func roundsGone(fight *table.Fight) int { return max(0, fight.Round-1) % core.RoundsInMinute }

func inLastMinute(fight *table.Fight, effect table.Effect) bool {
	return effect.Until.OddRounds != 0 && effect.Until.Time == fight.Now+table.Minute
}

// countDown ends the spells whose last round this is, and carries into the next minute those that the clock would end early.
func countDown(fight *table.Fight, who *table.Combatant) (account table.Account) {
	toGo, effects := core.RoundsInMinute-roundsGone(fight)-1, slices.Clone(*who.Effects())
	*who.Effects() = effects
	for at, effect := range effects {
		if toGo == 0 && inLastMinute(fight, effect) && effect.Until.OddRounds > 0 {
			effects[at].Until.Time += table.Minute
			effects[at].Until.OddRounds -= core.RoundsInMinute
		}
	}
	for _, effect := range slices.Clone(effects) {
		if inLastMinute(fight, effect) && toGo+effect.Until.OddRounds <= 0 {
			account.Ends(who, []string{effect.Name})
			account.Add(remove(who, effect))
		}
	}
	return account
}
