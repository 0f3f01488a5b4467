package sheet

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/table"
)

// Energy is what fuels a character's spells.
type Energy struct {
	// Stored is nil for someone who is rested, so that their magic points follow their Power.
	Stored *int `json:"magic_points,omitempty" toml:"magic_points,omitempty"`
	// PartPoint is the fraction of the next magic point that has returned, in 1,440ths, as a day has minutes.
	PartPoint int `json:"magic_point_part,omitempty" toml:"magic_point_part,omitempty"`
}

func (s *Sheet) MagicPoints() int {
	if s.Stored != nil {
		return *s.Stored
	}
	return s.RestedPoints()
}

func (s *Sheet) RestedPoints() int {
	if !s.Has(table.Power) {
		return s.Kind().MagicPoints
	}
	return s.Characteristic(table.Power)
}

// SetMagicPoints holds them to 0 and above. They can exceed Power.
func (s *Sheet) SetMagicPoints(points int) {
	points = min(max(points, 0), table.MaxLevel)
	s.Stored = &points
	if points == s.RestedPoints() {
		s.Stored, s.PartPoint = nil, 0
	}
}

func (s *Sheet) energyFields() []table.Field {
	const name = "Magic Points"
	set := func(value string) error {
		if value == "" || strings.EqualFold(value, "full") {
			s.Stored = nil
			return nil
		}
		points, err := table.ParseNumber(name, value, table.MaxLevel)
		if err == nil && points != s.MagicPoints() {
			s.SetMagicPoints(points)
		}
		return err
	}
	return []table.Field{{Name: name, Value: strconv.Itoa(s.MagicPoints()), Guard: table.RaisedByGM, Set: set}}
}

// Sacrifice gives up Power for good, and any magic points that it leaves above Power.
func (s *Sheet) Sacrifice(power int) {
	points := s.MagicPoints()
	s.Characteristics[table.Power] = max(0, s.Characteristics[table.Power]-power)
	s.SetMagicPoints(min(points, s.RestedPoints()))
}

const (
	// humanMaxPower serves for any species whose own limit the draft does not give.
	humanMaxPower = 21
	gainPerPoint  = 5
)

// GainPower makes a POW gain roll: 5% for each point that Power lies below the species' limit.
func GainPower(who *table.Combatant, source dice.Source) (account table.Account) {
	s := Of(who)
	power := s.Characteristics[table.Power]
	chance := gainPerPoint * (cmp.Or(s.Kind().MaxPower, humanMaxPower) - power)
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
	gain := 1
	if settings.PowerGain.In(s.Homebrew) == settings.RolledGain {
		gain = min(source.Roll(3)-1, chance/gainPerPoint)
	}
	points := s.MagicPoints()
	s.Characteristics[table.Power] += gain
	s.SetMagicPoints(points)
	gained := cmp.Or(prose.If(gain == 1, "a point"), prose.Count(gain, "point"))
	account.Figured(who, who.Name+" gains "+gained+" of Power", fmt.Sprintf("%s · Power %d → %d", figures, power, power+gain))
	return account
}
