package exact

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/rewind"
)

// mostCasts is how many castings take about half a second. Each costs as much as putting back forty combatants.
func mostCasts(fight *table.Fight) int { return 700_000 / (40 + len(fight.Combatants)) }

// A Spell is the chances of one casting.
type Spell struct {
	table.Preview
	// Levels are those of the casting roll.
	Levels Levels
	// Holds is the chance that it is cast and takes hold, for each of the Preview's targets.
	Holds []float64
	// Resistible means that a target can withstand it.
	Resistible bool
}

// Cast tries every casting roll and every resistance. It leaves the fight as it was.
func Cast(craft table.Spellcraft, fight *table.Fight, invocation table.Invocation) (odds Spell, err error) {
	if odds.Preview, err = craft.Preview(fight, invocation); err != nil {
		return odds, err
	}
	invocation.Spell, odds.Holds = odds.Spell, make([]float64, len(odds.At))
	mark, effects := rewind.At(fight, append(slices.Clip(invocation.At), invocation.Caster)...), dice.Seeded(0)
	var refused error
	err = dice.Enumerate(mostCasts(fight), func(every *dice.Every) table.Cast {
		defer mark.Rewind()
		cast, err := craft.Cast(fight, invocation, spellDice{every, effects})
		refused = cmp.Or(refused, err)
		return cast
	}, func(cast table.Cast, chance float64) {
		odds.Levels[cast.Roll.Level] += chance
		odds.Resistible = odds.Resistible || len(cast.Resisted) > 0
		for at, target := range odds.At {
			// A target without a sheet is made anew for each casting.
			if slices.ContainsFunc(cast.Affected, func(who *table.Combatant) bool { return who.Name == target.Name }) {
				odds.Holds[at] += chance
			}
		}
	})
	return odds, cmp.Or(refused, err)
}

// spellDice tries every face but those of the spell's effects.
type spellDice struct {
	*dice.Every
	effects dice.Source
}

// For implements table.Purposeful.
func (s spellDice) For(_, purpose string) dice.Source {
	if purpose == table.ForEffect {
		return s.effects
	}
	return s
}
