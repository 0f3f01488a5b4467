package sheet

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A cover is the armor that an object gives one location.
type cover struct {
	location string
	points   int
}

// armorNamed reads "armor" for all that is worn, or the name of a suit or a piece. The tag is empty for anything else.
func (s *Sheet) armorNamed(object string) (tag string, covers []cover) {
	piece, listed := core.PieceNamed(s.Homebrew, object)
	if names.Same(object, core.AllArmor) {
		piece.Name = core.AllArmor
	}
	for _, location := range s.Anatomy().Locations {
		if listed && piece.IsOn(location) {
			covers = append(covers, cover{location.Name, piece.Points})
		} else if piece.Name == core.AllArmor && s.Worn(location) > 0 {
			covers = append(covers, cover{location.Name, s.Worn(location)})
		}
	}
	return piece.Name, covers
}

// LocationsUnder names those that some armor covers. A piece need not say of what it is made.
func (s *Sheet) LocationsUnder(object string) (covered []string) {
	if part, listed := core.SuitParts.Get(s.Homebrew, object); listed {
		piece := core.Piece{Covers: part.Covers}
		return core.Anatomy{Locations: table.Filter(s.Anatomy().Locations, piece.IsOn)}.Names()
	}
	_, covers := s.armorNamed(object)
	for _, each := range covers {
		covered = append(covered, each.location)
	}
	return covered
}

// ArmorTag is the proper name of some armor, or empty for any other object.
func (s *Sheet) ArmorTag(object string) string {
	tag, _ := s.armorNamed(object)
	return tag
}

// Scar takes a point for good off the armor on some locations, and names those that had one to lose.
func (s *Sheet) Scar(locations []string) (scarred []string) {
	for _, location := range s.Anatomy().Locations {
		points := s.Armor.Points(s.Homebrew, location)
		if points == 0 || !slices.Contains(locations, location.Name) {
			continue
		}
		armor, err := core.ParseArmor(s.Homebrew, s.Armor.WithPoints(location, points-1).String(), s.Anatomy())
		if err == nil {
			s.Armor, scarred = armor, append(scarred, location.Name)
		}
	}
	s.Refit()
	return scarred
}

// Refit figures the points of each enchantment of armor from what is now worn.
func (s *Sheet) Refit() {
	for at := range s.Relics {
		relic := &s.Relics[at]
		tag, covers := s.armorNamed(relic.Object)
		if relic.Object == "" || tag == "" {
			continue
		}
		relic.Modifiers = table.Filter(relic.Modifiers, func(m table.Modifier) bool { return m.Aspect != table.OnArmor })
		for _, each := range covers {
			points := relic.Power
			if relic.Kind != Armoring {
				points = core.Nearest(each.points*relic.Hardening, core.Percentile) + relic.Thin
			}
			if points != 0 {
				more := table.Modifier{Aspect: table.OnArmor, Amount: points, On: []string{each.location}}
				relic.Modifiers = append(relic.Modifiers, more)
			}
		}
	}
}
