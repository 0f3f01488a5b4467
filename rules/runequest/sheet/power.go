package sheet

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

const (
	// humanMostPower serves for any species whose own limit the draft does not give.
	humanMostPower = 21
	gainPerPoint   = 5
)

// GainPower makes a POW gain roll. The draft says who gets one, and the usual rule how it goes: 5% for each point
// that Power lies below the species' limit, for one point.
func GainPower(who *table.Combatant, source dice.Source) (account table.Account) {
	s := Of(who)
	power := s.Characteristics[table.Power]
	chance := gainPerPoint * (cmp.Or(s.Kind().MostPower, humanMostPower) - power)
	if !s.Has(table.Power) || chance <= 0 {
		account.Figured(who, who.Name+"'s Power cannot rise.", "")
		return account
	}
	face := source.Roll(core.Percentile)
	figures := fmt.Sprintf("POW gain roll %d against %d", face, chance)
	if face > chance {
		account.Figured(who, who.Name+" gains no Power", figures)
		return account
	}
	points := s.MagicPoints()
	s.Characteristics[table.Power]++
	s.SetMagicPoints(points)
	account.Figured(who, who.Name+" gains a point of Power", fmt.Sprintf("%s · Power %d → %d", figures, power, power+1))
	return account
}
