package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const MaxSpiritDie = 100

// A Being is what any spirit is, whomever it serves or haunts.
type Being struct {
	// Name defaults to that of its type.
	Name  string `json:"name" toml:"name"`
	Type  string `json:"type" toml:"type"`
	Power int    `json:"power" toml:"power"`
	// Form is which disease, curse or passion it brings.
	Form   string         `json:"form,omitempty" toml:"form,omitempty"`
	Skills map[string]int `json:"skills,omitempty" toml:"skills,omitempty"`
	// Die replaces the usual d10 in its rolls for dominance and against defeat.
	Die int `json:"die,omitempty" toml:"die,omitempty"`
}

func (b *Being) Kind(own *table.Homebrew) kinds.Kind {
	kind, _ := kinds.Shelf.Get(own, b.Type)
	return kind
}

// Sheet returns the spirit's figures, for the rules that roll for anyone. It shares the skills.
func (b *Being) Sheet(own *table.Homebrew) *Sheet {
	s := New(own)
	s.Name, s.Condition, s.Skills = b.Name, Healthy, b.Skills
	s.Characteristics = map[table.Characteristic]int{table.Power: b.Power}
	return s
}

// Tidy checks a spirit that came from outside, and gives its entries their usual spelling.
func (b *Being) Tidy(own *table.Homebrew) error {
	if b.Type == "" {
		return refusal.Newf("A spirit needs a type, such as Healing Spirit.")
	}
	kind, err := kinds.Shelf.Match(own, "type of spirit", b.Type)
	if err != nil {
		return err
	}
	b.Name, err = names.Tidy("spirit", cmp.Or(b.Name, kind.Name))
	if err != nil {
		return err
	}
	b.Type = kind.Name
	switch {
	case b.Power < 1 || b.Power > table.MaxLevel:
		return refusal.Newf("%s needs a power from 1 to %d.", b.Name, table.MaxLevel)
	case b.Die < 0 || b.Die == 1 || b.Die > MaxSpiritDie:
		return refusal.Newf("%s's die must have from 2 to %d sides.", b.Name, MaxSpiritDie)
	case len(b.Skills) > table.MaxListed:
		return refusal.Newf("A spirit has at most %d skills.", table.MaxListed)
	case b.Form != "" && len(kind.Forms) == 0:
		return refusal.Newf("Every %s is alike: it takes no form.", kind.Name)
	case b.Form != "":
		b.Form, err = names.Match("form", b.Form, kind.FormNames())
		if err != nil {
			return err
		}
	}
	if least := kind.Form(b.Form).LeastPower; b.Power < least {
		return refusal.Newf("Only a spirit of Power %d or more brings %s.", least, b.Form)
	}
	figures := b.Sheet(own)
	err = table.Tidy(figures)
	b.Skills = figures.Skills
	return err
}

// describe gives the name, followed in brackets by the type, the figures and any further notes.
func (b *Being) describe(more ...string) string {
	parts := []string{prose.If(b.Name != b.Type, b.Type), b.Form, fmt.Sprintf("POW %d", b.Power), prose.Optional("d%d", b.Die)}
	for _, skill := range slices.Sorted(maps.Keys(b.Skills)) {
		parts = append(parts, fmt.Sprintf("%s %d", skill, b.Skills[skill]))
	}
	return prose.Bracketed(b.Name, append(parts, more...)...)
}
