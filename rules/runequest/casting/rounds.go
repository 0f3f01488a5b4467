package casting

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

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
