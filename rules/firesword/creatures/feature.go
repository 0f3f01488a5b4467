package creatures

import (
	_ "embed"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
)

// A Feature is a row of the demonic features table (pp. 133-134).
type Feature struct {
	table.Entry
	// UpTo is the top of its share of a d100. It is 0 for one that is never rolled.
	UpTo      int             `toml:"up_to,omitempty"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	// Gift is an effect that the demon starts with, and can use up.
	Gift   *table.Effect `toml:"gift,omitempty"`
	Attack *Attack       `toml:"attack,omitempty"`
	Aura   *gear.Assault `toml:"aura,omitempty"`
}

//go:embed features.toml
var featuresTOML string

// Features is the table.
var Features = table.NewShelf[Feature]("features", featuresTOML)

// RollFeature draws one from the book's table.
func RollFeature(source dice.Source) Feature {
	face, all := source.Roll(100), Features.All(nil)
	return all[slices.IndexFunc(all, func(feature Feature) bool { return face <= feature.UpTo })]
}
