package exact

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/rewind"
)

// maxCasts is how many castings take about half a second. Each costs as much as putting back forty combatants.
func maxCasts(fight *table.Fight) int { return 500_000 / (40 + len(fight.Combatants)) }

// A Spell is the chances of one casting.
type Spell struct {
	table.Preview
	// Levels are those of the casting roll.
	Levels Levels
	// Holds is the chance that it is cast and takes hold, for each of the Preview's targets.
	Holds []float64
	// Resistible means that a target can withstand it.
	Resistible bool
	// SecretFigures means that the chances would tell a foe's figures.
	SecretFigures bool
}

// Cast tries every casting roll and every resistance. It leaves the fight as it was.
func Cast(craft table.Spellcraft, fight *table.Fight, invocation table.Invocation) (odds Spell, err error) {
	odds.Preview, err = craft.Preview(fight, invocation)
	if err != nil {
		return odds, err
	}
	invocation.Spell, odds.Holds = odds.Spell, make([]float64, len(odds.At))
	mark, effects := rewind.At(fight, append(slices.Clip(invocation.At), invocation.Caster)...), dice.Seeded(0)
	var refused error
	left := maxCasts(fight)
	// Each target has a pass, since trying their dice together would multiply the ways.
	for at := 0; at < max(1, len(odds.At)) && err == nil; at++ {
		var name string
		if at < len(odds.At) {
			name = odds.At[at].Name
		}
		odds.Levels = Levels{}
		err = dice.Enumerate(left, func(every *dice.Every) table.Cast {
			defer mark.Rewind()
			cast, err := craft.Cast(fight, invocation, spellDice{every, effects, name})
			refused = cmp.Or(refused, err)
			return cast
		}, func(cast table.Cast, chance float64) {
			left--
			odds.Levels[cast.Roll.Level] += chance
			odds.Resistible = odds.Resistible || len(cast.Resisted) > 0
			odds.SecretFigures = odds.SecretFigures || cast.Account.HasSecretFigures()
			// A target without a sheet is made anew for each casting.
			if name != "" && slices.ContainsFunc(cast.Affected, func(who *table.Combatant) bool { return who.Name == name }) {
				odds.Holds[at] += chance
			}
		})
	}
	return odds, cmp.Or(refused, err)
}

// spellDice tries every face but those of the spell's effects, against one target.
type spellDice struct {
	*dice.Every
	effects dice.Source
	target  string
}

var _ interface {
	table.Selective
	table.Purposeful
} = spellDice{}

func (s spellDice) Ignores(target *table.Combatant) bool {
	return s.target != "" && target.Name != s.target
}

func (s spellDice) For(_, purpose string) dice.Source {
	if purpose == table.ForEffect {
		return s.effects
	}
	return s
}
