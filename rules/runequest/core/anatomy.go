package core

import (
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
type Anatomy struct {
	table.Entry
	Locations []Location `toml:"locations"`
}

// A Location covers the faces after the one before it, up to To.
type Location struct {
	Name string `toml:"name"`
	To   int    `toml:"to"`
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
)

// IsVital reports whether a wound there can kill.
func (l Limb) IsVital() bool { return l != Leg && l != Arm }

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

func (a Anatomy) Draw(source dice.Source) Location {
	locations := a.Locations
	place := func(face int) int {
		return slices.IndexFunc(locations, func(location Location) bool { return face <= location.To })
	}
	return locations[place(dice.RollFor(source, locations[len(locations)-1].To, place))]
}

func (a Anatomy) Figures(*table.Homebrew) (lines []string) {
	from := 1
	for _, location := range a.Locations {
		faces := fmt.Sprint(location.To)
		if from < location.To {
			faces = fmt.Sprintf("%d-%d", from, location.To)
		}
		lines = append(lines, fmt.Sprintf("%s: %s, %d/%d of hit points", faces, location.Name, location.Share, location.Of))
		from = location.To + 1
	}
	return lines
}

func (a Anatomy) Vet(v *table.Vetting) {
	v.Within("locations", len(a.Locations), 1, table.MaxListed)
	last := 0
	for at, location := range a.Locations {
		if _, twice := names.Exact(location.Name, append(a.Names()[:at], General, "")); twice {
			v.Failf(table.FieldOf("locations", at, "name"), "must be a name that no other location has")
		}
		table.OneOf(v, table.FieldOf("locations", at, "kind"), location.Kind, Leg, Arm, Abdomen, Chest, Head)
		v.Within(table.FieldOf("locations", at, "to"), location.To, last+1, Percentile)
		v.Within(table.FieldOf("locations", at, "of"), location.Of, 1, Percentile)
		v.Within(table.FieldOf("locations", at, "share"), location.Share, 1, max(1, location.Of))
		last = location.To
	}
}
