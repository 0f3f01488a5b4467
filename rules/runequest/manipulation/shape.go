package manipulation

import (
	"fmt"

	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/table"
)

const (
	// empowering is what a point of Power multiplies the basic Duration or Range by.
	empowering = 10
	Kilometre  = 1000
	// MaxDoublings keeps a doubled figure within any calendar and any map.
	MaxDoublings = 20
	// Longest and Farthest bound every spell.
	Longest  = 100 * table.Year
	Farthest = 1_000_000 * Kilometre
)

// A Shape is a spell as its manipulations leave it.
type Shape struct {
	Spell     string         `json:"spell" toml:"spell"`
	Intensity int            `json:"intensity" toml:"intensity"`
	Lasts     table.GameTime `json:"minutes,omitempty" toml:"minutes,omitempty"`
	Metres    int            `json:"metres,omitempty" toml:"metres,omitempty"`
	// Upkeep is the magic points a day of a held spell that is combined with the first, and is to be maintained.
	Upkeep int `json:"upkeep,omitempty" toml:"upkeep,omitempty"`
}

func (s Shape) String() string { return fmt.Sprint(s.Spell, " ", s.Intensity) }

func (p Plan) Shapes() []Shape {
	shapes := make([]Shape, len(p.Parts))
	for at, part := range p.Parts {
		shapes[at] = Shape{
			Spell: part.Spell, Intensity: 1 + p.waxed(part.Intensity),
			Lasts: p.Lasting(part.Lasts, part.Duration), Metres: p.Reach(part.Metres, part.Range),
		}
	}
	for _, art := range []Art{Combine, Multispell} {
		if p.Empowers(art) {
			raise(shapes, func(s *Shape) *int { return &s.Intensity }, table.MaxLevel)
			raise(shapes, func(s *Shape) *table.GameTime { return &s.Lasts }, Longest)
			raise(shapes, func(s *Shape) *int { return &s.Metres }, Farthest)
		}
	}
	return shapes
}

// Lasting is how long so many levels of Duration make a spell last.
func (p Plan) Lasting(base table.GameTime, levels int) table.GameTime {
	return table.GameTime(min(p.stretch(Duration, int64(base), int64(table.Week), levels), int64(Longest)))
}

// Reach is how many metres so many levels of Range carry a spell.
func (p Plan) Reach(base, levels int) int {
	return int(min(p.stretch(Range, int64(base), Kilometre, levels), Farthest))
}

// CountsAsRitual is true of a casting that has a ritual's effect, whether by time or by a point of Power.
func (p Plan) CountsAsRitual() bool { return p.Ritual || (p.Vessel && len(p.Empowered) > 0) }

// IsRitual reports whether Duration or Range goes by the Vessel's table.
func (p Plan) IsRitual(art Art) bool { return p.Ritual || (p.Vessel && p.Empowers(art)) }

func (p Plan) stretch(art Art, base, ritualUnit int64, levels int) int64 {
	levels = p.waxed(levels)
	switch {
	case base == 0:
		return 0
	case p.IsRitual(art) && levels > 0:
		return ritualUnit << min(levels-1, MaxDoublings)
	case p.Empowers(art) && !p.Vessel:
		return base * empowering << min(levels, MaxDoublings)
	default:
		return base * int64(1+levels)
	}
}

// waxed adds the full moon's level to a manipulation that is in use.
func (p Plan) waxed(levels int) int {
	if p.Moon == settings.FullMoon && levels > 0 {
		return levels + 1
	}
	return levels
}

// raise gives each spell that has a figure at least twice the lowest of them.
func raise[T int | table.GameTime](shapes []Shape, figure func(*Shape) *T, most T) {
	lowest := most
	for at := range shapes {
		if own := *figure(&shapes[at]); own > 0 {
			lowest = min(lowest, own)
		}
	}
	for at := range shapes {
		if own := figure(&shapes[at]); *own > 0 {
			*own = max(*own, min(2*lowest, most))
		}
	}
}

func Distance(metres int) string {
	switch {
	case metres == 0:
		return "touch"
	case metres%Kilometre == 0:
		return fmt.Sprintf("%d km", metres/Kilometre)
	default:
		return fmt.Sprintf("%d m", metres)
	}
}
