package sheet

import (
	"slices"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

// Standing is a character's place in society (chapter VIII).
type Standing struct {
	Titles []string `json:"titles" toml:"titles"`
	// Geases are the skills that a gift or a geas lets take two checks a session (p. 5).
	Geases []string `json:"geases,omitempty" toml:"geases,omitempty"`
	Repute
}

// HeldTitles returns the entries of the character's titles.
func (s *Sheet) HeldTitles() []titles.Held { return titles.ReadAll(s.Homebrew, s.Titles) }

func (s *Sheet) standingFields() []table.Field {
	held, before := table.ListField("Titles", &s.Titles, table.SetByGM, asWritten), s.Titles
	held.Follow = func() { s.retitle(before) }
	return append([]table.Field{
		held,
		table.ListField("Geases", &s.Geases, table.SetByGM, func(name string) string {
			if ability, err := table.FindAbility(s, name); err == nil {
				return ability.Name
			}
			return name
		}),
	}, s.reputeFields()...)
}

func (s *Sheet) standingInfluences(held []titles.Held) (effects table.Effects) {
	for _, title := range held {
		// The companion of two patrons has the bonus once.
		if len(title.Modifiers) > 0 && !slices.Contains(effects.Names(), title.Name) {
			effects = append(effects, table.Effect{Name: title.Name, Modifiers: title.Modifiers})
		}
	}
	if len(s.Geases) > 0 {
		effects = append(effects, table.Effect{Name: "Geas", Modifiers: table.Modifiers{{Aspect: skills.SecondCheck, On: s.Geases}}})
	}
	return effects
}
