package core

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

//go:embed anatomies.toml
var anatomiesTOML string

// Anatomies are the tables of hit locations.
var Anatomies = table.NewShelf[Anatomy]("anatomies", anatomiesTOML)

// Humanoid is the anatomy of whoever names no other.
const Humanoid = "Humanoid"

// AnatomyNamed returns a listed anatomy, or else the humanoid one.
func AnatomyNamed(own *table.Homebrew, name string) Anatomy {
	anatomy, listed := Anatomies.Get(own, name)
	if !listed {
		anatomy, _ = Anatomies.Get(own, Humanoid)
	}
	return anatomy
}

// An Anatomy is where a body can be hit. Its die has as many faces as its locations cover.
// With no locations, all damage is to the whole body.
type Anatomy struct {
	table.Entry
	// Band rounds the body's hit points up to a multiple of itself, before each location takes its share.
	Band      int        `toml:"band,omitempty"`
	Locations []Location `toml:"locations"`
}

// A Location covers the faces after the one before it, up to To.
type Location struct {
	Name string `toml:"name"`
	To   int    `toml:"to"`
	// MissileTo takes the place of To against a missile. If no location has one, missiles use To.
	MissileTo int `toml:"missile_to,omitempty"`
	// Kind says what a wound there does.
	Kind Limb `toml:"kind"`
	// Share/Of is the fraction of the body's hit points that it has, rounded up.
	Share int `toml:"share"`
	Of    int `toml:"of"`
}

type Limb string

const (
	Leg     Limb = "leg"
	Arm     Limb = "arm"
	Abdomen Limb = "abdomen"
	Chest   Limb = "chest"
	Head    Limb = "head"
	// A Tail or a Wing can be lost like a limb, but neither bears weight nor holds anything.
	Tail Limb = "tail"
	Wing Limb = "wing"
)

// IsVital reports whether a wound there can kill.
func (l Limb) IsVital() bool { return l == Abdomen || l == Chest || l == Head }

// Tags are what a modifier can name the location by.
func (l Location) Tags() []string { return []string{l.Name, string(l.Kind)} }

func (a Anatomy) Names() []string {
	return prose.Each(a.Locations, func(location Location) string { return location.Name })
}

func (a Anatomy) Match(query string) (Location, error) {
	if at := slices.IndexFunc(a.Locations, func(location Location) bool { return location.Name == query }); at >= 0 {
		return a.Locations[at], nil
	}
	return names.Pick("location", query, a.Locations, a.Names())
}

// Count is how many of its locations are of a kind.
func (a Anatomy) Count(kind Limb) (count int) {
	for _, location := range a.Locations {
		if location.Kind == kind {
			count++
		}
	}
	return count
}

// ShareOf is a location's part of the body's hit points.
func (a Anatomy) ShareOf(hitPoints int, location Location) int {
	band := max(1, a.Band)
	return min(hitPoints, RoundedUp(RoundedUp(hitPoints, band)*band*location.Share, location.Of))
}

// An Approach is how a blow comes at a body, which decides where it can land.
type Approach int

const (
	Across Approach = iota
	Shot
	// FromAbove is a rider's blow at someone on foot, which uses only the upper half of the die.
	FromAbove
)

func (l Location) lastFace(approach Approach) int {
	if approach == Shot {
		return cmp.Or(l.MissileTo, l.To)
	}
	return l.To
}

// Draw finds where a blow in melee lands.
func (a Anatomy) Draw(source dice.Source) Location { return a.DrawFor(Across, source) }

// DrawFor finds where a blow lands. On a body with no locations it draws no die, and gives one named General.
func (a Anatomy) DrawFor(approach Approach, source dice.Source) Location {
	locations := a.Locations
	if len(locations) == 0 {
		return Location{Name: General}
	}
	sides, below := locations[len(locations)-1].lastFace(approach), 0
	if approach == FromAbove {
		below = sides / 2
	}
	place := func(face int) int {
		return slices.IndexFunc(locations, func(location Location) bool { return below+face <= location.lastFace(approach) })
	}
	return locations[place(dice.RollFor(source, sides-below, place))]
}

// Faces words a stretch of a die's faces, from the one after last.
func Faces(last, to int) string {
	if last+1 < to {
		return fmt.Sprintf("%d-%d", last+1, to)
	}
	return fmt.Sprint(to)
}

func (a Anatomy) Figures(*table.Homebrew) (lines []string) {
	var last Location
	for _, location := range a.Locations {
		faces := Faces(last.To, location.To)
		if location.MissileTo > 0 {
			faces += " (missiles " + Faces(last.MissileTo, location.MissileTo) + ")"
		}
		lines = append(lines, fmt.Sprintf("%s: %s, %d/%d of hit points", faces, location.Name, location.Share, location.Of))
		last = location
	}
	return append(lines, prose.Optional("Hit points are first rounded up to a multiple of %d.", a.Band))
}

func (a Anatomy) Vet(v *table.Vetting) {
	v.Within("locations", len(a.Locations), 0, table.MaxListed)
	v.Within("band", a.Band, 0, Percentile)
	forMissiles := slices.ContainsFunc(a.Locations, func(location Location) bool { return location.MissileTo != 0 })
	var last Location
	for at, location := range a.Locations {
		if _, twice := names.Exact(location.Name, append(a.Names()[:at], General, "")); twice {
			v.Failf(table.FieldOf("locations", at, "name"), "must be a name that no other location has")
		}
		table.OneOf(v, table.FieldOf("locations", at, "kind"), location.Kind, Leg, Arm, Abdomen, Chest, Head, Tail, Wing)
		v.Within(table.FieldOf("locations", at, "to"), location.To, last.To+1, Percentile)
		if forMissiles {
			v.Within(table.FieldOf("locations", at, "missile_to"), location.MissileTo, last.MissileTo+1, Percentile)
		}
		v.Within(table.FieldOf("locations", at, "of"), location.Of, 1, Percentile)
		v.Within(table.FieldOf("locations", at, "share"), location.Share, 1, max(1, location.Of))
		last = location
	}
}
