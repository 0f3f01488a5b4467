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
	Gift *table.Effect `toml:"gift,omitempty"`
	// Spell is what the gift works as, at so many points of Effect. Renews is when a spent gift returns.
	Spell  string `toml:"spell,omitempty"`
	Effect int    `toml:"effect,omitempty"`
	Renews string `toml:"renews,omitempty"`

	Attack *Attack       `toml:"attack,omitempty"`
	Aura   *gear.Assault `toml:"aura,omitempty"`
}

// When a gift Renews.
const (
	EachEpisode = "episode"
	EachSunset  = "sunset"
)

func (f Feature) Vet(v *table.Vetting) {
	v.OnList("spell", "spells", f.Spell)
	v.Needs("gift", f.Gift != nil || f.Spell+f.Renews == "")
	v.Within("effect", f.Effect, 0, table.MaxLevel)
	table.OneOf(v, "renews", f.Renews, "", EachEpisode, EachSunset)
}

//go:embed features.toml
var featuresTOML string

var Features = table.NewShelf[Feature]("features", featuresTOML)

func RollFeature(source dice.Source) Feature {
	face, all := source.Roll(100), Features.All(nil)
	return all[slices.IndexFunc(all, func(feature Feature) bool { return face <= feature.UpTo })]
}
