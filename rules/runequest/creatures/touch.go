package creatures

import (
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// A Touch is what one of a creature's weapons does besides wounding, when it hits and is not parried.
type Touch struct {
	Name   string `toml:"name"`
	Weapon string `toml:"weapon"`
	// MustWound is for one that armor can keep out.
	MustWound bool `toml:"must_wound,omitempty"`
	// Against is what the creature's magic points have to overcome. A victim who lacks it is immune.
	Against table.Characteristic `toml:"against"`
	// Damage is dice of general damage, and Drain dice of magic points. One that Feeds gains what it drains.
	Damage string `toml:"damage,omitempty"`
	Drain  string `toml:"drain,omitempty"`
	Feeds  bool   `toml:"feeds,omitempty"`
	// Modifiers are borne for the rest of the round, and for so many Rounds more.
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	Rounds    int             `toml:"rounds,omitempty"`
}

func (t Touch) String() string {
	aspects := prose.Each(t.Modifiers, func(modifier table.Modifier) string {
		return strings.TrimSpace(string(modifier.Aspect) + " " + strings.Join(modifier.On, ", "))
	})
	does := prose.Dotted(
		prose.Optional("%s general damage", t.Damage),
		prose.Optional("drains %s magic points", t.Drain)+prose.If(t.Feeds, ", which it gains"),
		prose.If(len(aspects) > 0, strings.Join(aspects, "; ")+" for "+prose.Count(t.Rounds, "round")),
	)
	return fmt.Sprintf("%s (%s%s): its magic points against %s · %s",
		prose.Capital(t.Name), t.Weapon, prose.If(t.MustWound, ", if it wounds"), core.Abbreviation(t.Against), does)
}

func (t Touch) Vet(v *table.Vetting) {
	v.Needs("name", t.Name != "")
	v.Needs("against", t.Against != "")
	v.Dice("damage", t.Damage)
	v.Dice("drain", t.Drain)
	v.Within("rounds", t.Rounds, 0, core.Percentile)
}
