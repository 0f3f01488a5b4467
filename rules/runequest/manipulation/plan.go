// Package manipulation is the arithmetic of shaping a sorcery spell: what it may hold, what it costs and how long it takes.
package manipulation

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// An Art is a manipulation, by the name of its skill.
type Art string

// The nine manipulations, and the Vessel's Preparation.
const (
	Intensity   Art = "Intensity"
	Duration    Art = "Duration"
	Range       Art = "Range"
	Combine     Art = "Combine"
	Ease        Art = "Ease"
	Hold        Art = "Hold"
	Maintain    Art = "Maintain"
	Multispell  Art = "Multispell"
	Speed       Art = "Speed"
	Preparation Art = "Preparation"
)

var Arts = []Art{Intensity, Duration, Range, Combine, Ease, Hold, Maintain, Multispell, Speed}

func (Art) Words() []string { return table.WordsOf(Arts...) }

// The basic spell.
const (
	BaseMetres   = 25
	BaseDuration = 10 * table.Minute
)

// Limit is how many levels a skill allows.
func Limit(skill int) int { return core.Nearest(max(0, skill), 10) }

// SpellLimit is how many levels in all a spell's skill allows. The Vessel's rules round it up.
func SpellLimit(skill int, vessel bool) int {
	if vessel {
		return core.RoundedUp(max(0, skill), 10)
	}
	return Limit(skill)
}

// Levels are what is added to the basic spell.
type Levels struct{ Intensity, Duration, Range int }

func (l Levels) Sum() int { return l.Intensity + l.Duration + l.Range }

// A Part is one spell of a casting.
type Part struct {
	Spell string
	// Skill includes any bonus from Ceremony.
	Skill int
	Levels
	// Lasts and Metres are the basic spell's. They are 0 for an instant one, and for one that needs a touch.
	Lasts  table.GameTime
	Metres int
}

// A Plan is a casting as its caster wants it.
type Plan struct {
	// Parts are more than one with Combine, and Targets with Multispell.
	Parts   []Part
	Targets int
	// With are the manipulations asked for by name. Each of Empowered takes a point of Power.
	With, Empowered []Art
	// Ritual measures Duration and Range by the Vessel's table. In its campaigns, so does a point of Power.
	Ritual, Vessel bool
	// Vested is to be maintained by a Vessel.
	Vested bool
	// Backing is magic points against defensive magic.
	Backing int

	// Skills are the caster's, and Moon the phase if their school feels it.
	Skills        map[Art]int
	DexterityRank int
	Moon          string
}

// Uses reports whether the casting calls on a manipulation.
func (p Plan) Uses(art Art) bool {
	switch all := p.Levels(); {
	case slices.Contains(p.With, art) || p.Empowers(art):
		return true
	case art == Intensity:
		return all.Intensity > 0
	case art == Duration:
		return all.Duration > 0
	case art == Range:
		return all.Range > 0
	default:
		return (art == Combine && len(p.Parts) > 1) || (art == Multispell && p.Targets > 1)
	}
}

func (p Plan) Used() []Art {
	return slices.DeleteFunc(append(slices.Clone(Arts), Preparation), func(art Art) bool { return !p.Uses(art) })
}

// Called adds to those Used the Duration that a Vessel's upkeep calls on, without a level of it.
func (p Plan) Called() []Art {
	if p.Vested && !p.Uses(Duration) {
		return append(p.Used(), Duration)
	}
	return p.Used()
}

// Empowers reports whether a manipulation has a point of Power behind it.
func (p Plan) Empowers(art Art) bool { return slices.Contains(p.Empowered, art) }

func (p Plan) Levels() (all Levels) {
	for _, part := range p.Parts {
		all = Levels{Intensity: all.Intensity + part.Intensity, Duration: all.Duration + part.Duration, Range: all.Range + part.Range}
	}
	return all
}

// A Price is what a plan takes if it succeeds.
type Price struct {
	Points, Power int
	// Ranks are strike ranks, with the caster's Dexterity rank.
	Ranks int
}

// Price works it out. Ease and Speed act on the first spell of a combination, and never on backing.
func (p Plan) Price() Price {
	copies := max(1, p.Targets)
	first := (1 + p.Parts[0].Sum()) * copies
	rest := (len(p.Parts)+p.Levels().Sum())*copies - first + p.Backing
	points, ranks := first, p.DexterityRank+first
	if p.Uses(Ease) && !p.Empowers(Ease) {
		points, ranks = core.Nearest(points, 2), 2*ranks
	}
	if p.Uses(Speed) && !p.Empowers(Speed) {
		points, ranks = 2*points, core.Nearest(ranks, 2)
	}
	if p.Empowers(Ease) {
		points = 0
	}
	if p.Empowers(Speed) {
		// Not even backing takes time.
		ranks = p.DexterityRank - p.Backing
	}
	price := Price{Points: points + rest, Power: len(p.Empowered), Ranks: ranks + rest}
	for _, slow := range []Art{Hold, Maintain} {
		if p.Uses(slow) {
			price.Ranks *= 2
		}
	}
	return price
}
