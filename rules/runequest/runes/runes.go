// Package runes is the runes, for how each one's magic shows.
package runes

import (
	_ "embed"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

//go:embed runes.toml
var runesTOML string

var Shelf = table.NewShelf[Rune]("runes", runesTOML)

// Moon is the rune of the cults whose magic follows the Red Moon.
const Moon = "Moon Rune"

type Rune struct {
	table.Entry
	// Looks follows "It shows as".
	Looks string   `toml:"looks"`
	Cults []string `toml:"cults,omitempty"`
}

func (r Rune) Figures(*table.Homebrew) []string {
	return prose.Given("It shows as "+r.Looks+".", prose.Labelled("Cults", r.Cults))
}

func (r Rune) Vet(v *table.Vetting) { v.Needs("looks", r.Looks != "") }

// Of lists a cult's runes.
func Of(own *table.Homebrew, cult string) []Rune {
	return table.Filter(Shelf.All(own), func(each Rune) bool { return slices.Contains(each.Cults, cult) })
}
