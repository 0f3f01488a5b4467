package casting

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// OfferLevel is what a ritual's roll counts as for Offer. In spirit magic, only 00 loses all the POW.
func OfferLevel(roll table.Roll, spiritMagic bool) table.Level {
	if spiritMagic && roll.Level == table.Fumble && roll.Value < core.Percentile {
		return table.Failure
	}
	return roll.Level
}

// castInSecret is paid for as a plain success, since any other cost would give the roll away.
func (a *Act) castInSecret() table.Cast {
	roll := core.Roll(*a.Ability, a.Modifiers, a.Source)
	cost := a.pay()
	a.Account = slices.Insert(a.Account, 0,
		table.Step{Who: a.Caster, Text: a.Caster.Name + " performs " + a.Spell.Name + ". The GM says what comes of it.", Outcome: true},
		table.Step{Who: a.Caster, Roll: &roll, Secret: true})
	return table.Cast{Account: a.Account, Roll: roll, Cost: cost, Secret: true}
}
