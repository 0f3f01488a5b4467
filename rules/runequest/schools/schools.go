// Package schools is the colleges of sorcery, and the saints of the West.
package schools

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	//go:embed schools.toml
	schoolsTOML string
	//go:embed saints.toml
	saintsTOML string
)

var (
	Shelf  = table.NewShelf[School]("schools", schoolsTOML)
	Saints = table.NewShelf[Saint]("saints", saintsTOML)
)

// A School is what one college teaches. It lists a spell by its whole name, or by the first words that its versions share.
type School struct {
	table.Entry
	Sect string `toml:"sect,omitempty"`
	// Common are the classes of which it teaches every common spell, Except some.
	Common        []string           `toml:"common,omitempty"`
	Except        []string           `toml:"except,omitempty"`
	Spells        []string           `toml:"spells,omitempty"`
	Forbidden     []string           `toml:"forbidden,omitempty"`
	Manipulations []manipulation.Art `toml:"manipulations,omitempty"`
	BattleMagic   []string           `toml:"battle_magic,omitempty"`
	Saints        []string           `toml:"saints,omitempty"`
	// NoCultMagic uses sorcery in the place of a cult's battle magic.
	NoCultMagic bool `toml:"no_cult_magic,omitempty"`
	// Lunar manipulations follow the moon.
	Lunar bool   `toml:"lunar,omitempty"`
	Note  string `toml:"note,omitempty"`
}

// Teaches reports whether the school has a spell that goes by these names. Class is empty for one that is not common.
// One that it lists by its whole name, which comes first, is no exception.
func (s School) Teaches(class string, spell ...string) bool {
	_, named := names.Exact(spell[0], s.Spells)
	return (named || ((lists(s.Spells, spell) || slices.Contains(s.Common, class)) && !lists(s.Except, spell))) && !s.Forbids(spell...)
}

func (s School) Forbids(spell ...string) bool { return lists(s.Forbidden, spell) }

func lists(list, spell []string) bool {
	return slices.ContainsFunc(list, func(listed string) bool {
		return slices.ContainsFunc(spell, func(name string) bool {
			return strings.HasPrefix(strings.ToLower(name)+" ", strings.ToLower(listed)+" ")
		})
	})
}

func (s School) Figures(*table.Homebrew) []string {
	return []string{
		prose.Dotted(prose.Labelled("All common magic", s.Common), prose.Labelled("but not", s.Except)),
		prose.Labelled("Spells", s.Spells), prose.Labelled("Manipulations", s.Manipulations), prose.Labelled("Battle magic", s.BattleMagic),
		prose.Dotted(prose.Labelled("Forbids", s.Forbidden), prose.Labelled("Saints", s.Saints), prose.If(s.Lunar, "follows the moon")),
		prose.Dotted(prose.Optional("Sect: %s", s.Sect), prose.If(s.NoCultMagic, "no cult magic"), s.Note),
	}
}

func (s School) Vet(v *table.Vetting) {
	v.Needs("spells", len(s.Spells)+len(s.Common) > 0)
	v.OnShelf("sect", Sects, s.Sect)
	for _, class := range s.Common {
		table.OneOf(v, "common", class, "low", "high", "ritual")
	}
}

// A Saint blesses those whose patron they are, for a point of Power each time.
type Saint struct {
	table.Entry
	// Power is what must be sacrificed in all to have them as a patron.
	Power int `toml:"power"`
	// Lasts is a duration: "sunrise", "episode", "permanent" or a length of time.
	Lasts     string          `toml:"lasts,omitempty"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	// Castes alone can have them as patron. Battle is a blessing for one fight, which ends with it.
	Castes []string `toml:"castes,omitempty"`
	Battle bool     `toml:"battle,omitempty"`
	// DoublesMetal doubles the armor points of one weapon, or of the armor on one location.
	DoublesMetal bool   `toml:"doubles_metal,omitempty"`
	Note         string `toml:"note,omitempty"`
}

func (s Saint) Figures(*table.Homebrew) []string {
	return []string{
		fmt.Sprintf("%d Power to gain as a patron, and 1 for each blessing", s.Power),
		prose.Labelled("Castes", s.Castes),
		prose.Dotted(prose.Optional("lasts: %s", s.Lasts), prose.If(s.DoublesMetal, "doubles one piece of metal's armor points"), s.Note),
	}
}

func (s Saint) Vet(v *table.Vetting) {
	v.Within("power", s.Power, 1, table.MaxListed)
	v.Duration("lasts", s.Lasts)
	for _, caste := range s.Castes {
		table.OneOf(v, "castes", caste, Castes...)
	}
}
