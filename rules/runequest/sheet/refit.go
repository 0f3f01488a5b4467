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
	bonuses := map[string][]bonus{}
	for at := range s.Relics {
		relic := &s.Relics[at]
		tag, covers := s.armorNamed(relic.Object)
		if relic.Object == "" || tag == "" {
			continue
		}
		relic.Modifiers = table.Filter(relic.Modifiers, func(m table.Modifier) bool { return m.Aspect != table.OnArmor })
		for _, each := range covers {
			if relic.Location != "" && relic.Location != each.location {
				continue
			}
			more := bonus{relic: relic, armor: tag, base: each.points, points: relic.Power}
			if relic.Kind != Armoring {
				more.points = core.Nearest(each.points*relic.Hardening, core.Percentile) + relic.Thin
			}
			if tag == core.AllArmor {
				more.grant(each.location)
			} else {
				bonuses[each.location] = append(bonuses[each.location], more)
			}
		}
	}
	if len(bonuses) == 0 {
		return
	}
	for _, location := range s.Anatomy().Locations {
		s.grantBest(location, bonuses[location.Name])
	}
}

// A bonus is the points that a relic adds, on one location, to the base points of some armor.
type bonus struct {
	relic        *Relic
	armor        string
	base, points int
}

func (b bonus) grant(location string) {
	if b.points != 0 {
		b.relic.Modifiers = append(b.relic.Modifiers, table.Modifier{Aspect: table.OnArmor, Amount: b.points, On: []string{location}})
	}
}

// grantBest counts only the best piece that is worn on a location, since pieces do not add, and only for what it has over the rest.
func (s *Sheet) grantBest(location core.Location, bonuses []bonus) {
	bonuses = table.Filter(bonuses, func(b bonus) bool { return s.wears(location, b.base) })
	if len(bonuses) == 0 {
		return
	}
	added := map[string]int{}
	for _, each := range bonuses {
		added[each.armor] += each.points
	}
	best := slices.MaxFunc(bonuses, func(one, other bonus) int { return one.base + added[one.armor] - other.base - added[other.armor] })
	shortfall := max(0, s.Worn(location)-best.base)
	if shortfall > 0 && added[best.armor] <= shortfall {
		return
	}
	for _, each := range bonuses {
		if each.armor == best.armor {
			hidden := min(shortfall, max(0, each.points))
			each.points, shortfall = each.points-hidden, shortfall-hidden
			each.grant(location.Name)
		}
	}
}

// wears reports a piece of so many points on a location, which may be part of a suit. Armor given only in points could be any.
func (s *Sheet) wears(location core.Location, points int) bool {
	pieces := table.Filter(s.Armor.Pieces(s.Homebrew), func(piece core.Piece) bool { return piece.IsOn(location) })
	if len(pieces) == 0 {
		return s.Worn(location) > 0
	}
	return slices.ContainsFunc(pieces, func(piece core.Piece) bool { return piece.Points == points })
}
