package sheet

import (
	_ "embed"

	"lawspeaker/rules/table"
)

// A Disability lasts until a spell cures it (p. 32).
type Disability struct {
	table.Entry
	// Cure is the spell, and Days how long it takes to work.
	Cure      string          `toml:"cure"`
	Days      int             `toml:"days,omitempty"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
}

//go:embed disabilities.toml
var disabilitiesTOML string

// Disabilities act on whoever has them among their afflictions.
var Disabilities = table.NewShelf[Disability]("disabilities", disabilitiesTOML)

// Vet implements table.Vetted.
func (d Disability) Vet(v *table.Vetting) { v.OnList("cure", "spells", d.Cure) }
