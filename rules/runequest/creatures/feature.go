package creatures

import (
	_ "embed"
	"slices"
	"strconv"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

//go:embed features.toml
var featuresTOML string

// Features are the chaotic features.
var Features = table.NewShelf[Feature]("chaotic_features", featuresTOML)

// MaxFeatures is how many one creature can have.
const MaxFeatures = 10

// A Feature is one way in which chaos has warped a body.
type Feature struct {
	table.Entry
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	// Weapon is a line such as "Tentacle 1d6 SR 1". It strikes together with its bearer's first attack of a round.
	Weapon string `toml:"weapon,omitempty"`
}

func (f Feature) Figures(*table.Homebrew) []string { return []string{f.Weapon} }

func (f Feature) Vet(v *table.Vetting) {
	if f.Weapon == "" {
		return
	}
	if weapon, err := core.ParseWeapon(v.Own, f.Weapon); err != nil {
		v.Failf("weapon", "has a mistake. %v", err)
	} else if weapon.Damage == "" {
		v.Failf("weapon", "needs its damage, as in Tentacle 1d6 SR 1")
	}
}

var errTooManyFeatures = refusal.Newf("A creature has from 0 to %d chaotic features.", MaxFeatures)

// FeaturesNamed reads a list of names.
func FeaturesNamed(own *table.Homebrew, list string) (found []string, err error) {
	if table.IsBlank(list) {
		return nil, nil
	}
	for _, query := range names.Split(list) {
		feature, err := Features.Match(own, "chaotic feature", query)
		if err != nil {
			return nil, err
		}
		found = append(found, feature.Name)
	}
	if len(found) > MaxFeatures {
		return nil, errTooManyFeatures
	}
	return names.Distinct(found), nil
}

// ChooseFeatures reads a list of names, or else how many to draw. None is drawn twice.
func ChooseFeatures(own *table.Homebrew, wanted string, source dice.Source) (drawn []string, err error) {
	count, err := strconv.Atoi(wanted)
	if err != nil {
		return FeaturesNamed(own, wanted)
	}
	if count < 0 || count > MaxFeatures {
		return nil, errTooManyFeatures
	}
	left := slices.Clone(Features.Names(own))
	for range count {
		at := source.Roll(len(left)) - 1
		drawn = append(drawn, left[at])
		left = slices.Delete(left, at, at+1)
	}
	return drawn, nil
}
