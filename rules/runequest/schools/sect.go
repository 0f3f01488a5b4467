package schools

import (
	_ "embed"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

//go:embed sects.toml
var sectsTOML string

var Sects = table.NewShelf[Sect]("sects", sectsTOML)

// Castes are those into which the Malkioni are born.
var Castes = []string{"farmer", "knight", "wizard", "lord"}

// A Sect is the faith behind one or more schools.
type Sect struct {
	table.Entry
	// Malkioni, even fallen ones, alone can learn Solace. Solace is its base, where everyone is taught it.
	Malkioni bool `toml:"malkioni,omitempty"`
	Solace   int  `toml:"solace,omitempty"`
	// OneGod bars its members from every cult, and from becoming shamans.
	OneGod bool `toml:"one_god,omitempty"`
	// Theist sorcerers can serve gods too, even those whose cults take no other sorcerer.
	Theist    bool     `toml:"theist,omitempty"`
	Forbidden []string `toml:"forbidden,omitempty"`
	// Patrons are the saints whom a member of any caste can have.
	Saintless bool     `toml:"saintless,omitempty"`
	Patrons   []string `toml:"patrons,omitempty"`
	// Lunar manipulations follow the moon.
	Lunar bool `toml:"lunar,omitempty"`
}

func (s Sect) Forbids(spell ...string) bool { return lists(s.Forbidden, spell) }

func (s Sect) Figures(*table.Homebrew) []string {
	return []string{prose.Dotted(
		prose.If(s.OneGod, "No other gods, and no shamans"), prose.Labelled("Forbids", s.Forbidden),
		prose.Optional("Solace starts at %d%%", s.Solace), prose.If(s.Saintless, "No saints"),
		prose.Labelled("Any caste may have", s.Patrons), prose.If(s.Theist, "May join any cult"),
		prose.If(s.Lunar, "Follows the moon"),
	)}
}

func (s Sect) Vet(v *table.Vetting) {
	v.Within("solace", s.Solace, 0, table.MaxLevel)
	v.OnShelf("patrons", Saints, s.Patrons...)
}
