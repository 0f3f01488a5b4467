package sheet

import (
	"strconv"
	"strings"

	"lawspeaker/rules/table"
)

// Energy is what fuels a character's spells.
type Energy struct {
	// Stored is nil for someone who is rested, so that their magic points follow their Power.
	Stored *int `json:"magic_points,omitempty" toml:"magic_points,omitempty"`
	// Seeping is the part of the next one that has returned, in 1,440ths.
	Seeping int `json:"magic_point_part,omitempty" toml:"magic_point_part,omitempty"`
}

// MagicPoints are those that the character has now.
func (s *Sheet) MagicPoints() int {
	if s.Stored != nil {
		return *s.Stored
	}
	return s.RestedPoints()
}

// RestedPoints are the magic points that the character has when rested.
func (s *Sheet) RestedPoints() int {
	if !s.Has(table.Power) {
		return s.Kind().MagicPoints
	}
	return s.Characteristic(table.Power)
}

// SetMagicPoints holds them to 0 and above. They can exceed Power.
func (s *Sheet) SetMagicPoints(points int) {
	points = min(max(points, 0), table.MaxLevel)
	if s.Stored = &points; points == s.RestedPoints() {
		s.Stored, s.Seeping = nil, 0
	}
}

func (s *Sheet) energyPart() table.SheetPart {
	return table.SheetPart{Fields: s.energyFields}
}

func (s *Sheet) energyFields() []table.Field {
	const name = "Magic Points"
	return []table.Field{{Name: name, Value: strconv.Itoa(s.MagicPoints()), Guard: table.RaisedByGM, Set: func(value string) error {
		if value == "" || strings.EqualFold(value, "full") {
			s.Stored = nil
			return nil
		}
		points, err := table.ParseNumber(name, value, table.MaxLevel)
		if err == nil && points != s.MagicPoints() {
			s.SetMagicPoints(points)
		}
		return err
	}}}
}

// Sacrifice gives up Power for good, and any magic points that it leaves above Power.
func (s *Sheet) Sacrifice(power int) {
	points := s.MagicPoints()
	s.Characteristics[table.Power] = max(0, s.Characteristics[table.Power]-power)
	s.SetMagicPoints(min(points, s.RestedPoints()))
}
