package sheet

import (
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Shamanism is a character's part in chapter IV, with the cult and allied spirits of pp. 53-54.
type Shamanism struct {
	// Spirits serve the character, or have been summoned to.
	Spirits []*Spirit `json:"spirits,omitempty" toml:"spirits,omitempty"`
	// Fetishes are the empty ones.
	Fetishes    []Fetish      `json:"fetishes,omitempty" toml:"fetishes,omitempty"`
	Possessions []*Possession `json:"possessed_by,omitempty" toml:"possessed_by,omitempty"`
	Tactics     Tactics       `json:"spirit_tactics,omitzero" toml:"spirit_tactics,omitempty"`
	// ChanneledOn is the day of the last attempt.
	ChanneledOn int `json:"channeled_on,omitempty" toml:"channeled_on,omitempty"`
	// Engagements wait for a fight's spirit combat phase.
	Engagements []Engagement `json:"engagements,omitempty" toml:"-"`
}

// Fetch returns the character's, or nil.
func (m *Shamanism) Fetch() *Spirit {
	if at := slices.IndexFunc(m.Spirits, func(spirit *Spirit) bool { return spirit.Bond == Fetch }); at >= 0 {
		return m.Spirits[at]
	}
	return nil
}

// Conceal takes off the sheet what only the GM may know, and returns what puts it onto a sheet again.
func (m *Shamanism) Conceal() (restore func(onto table.Sheet)) {
	secret := slices.DeleteFunc(slices.Clone(m.Possessions), (*Possession).Evident)
	engagements := m.Engagements
	m.Possessions, m.Engagements = m.evident(), nil
	return func(onto table.Sheet) {
		s := onto.(*Sheet)
		s.Possessions, s.Engagements = append(s.Possessions, secret...), engagements
	}
}

func (m *Shamanism) evident() []*Possession {
	return slices.DeleteFunc(slices.Clone(m.Possessions), func(p *Possession) bool { return !p.Evident() })
}

func (m *Shamanism) fields(s *Sheet) []table.Field {
	return []table.Field{
		keptField("Spirits", "/spirit grant", m.Spirits, s.tidySpirits),
		keptField("Empty Fetishes", "/spirit fetish", m.Fetishes, s.tidyFetishes),
		keptField("Possessed By", "/spirit possess", m.evident(), s.tidyPossessions),
	}
}

// keptField shows a list that only a command can change. Setting it to what it is checks it.
func keptField[T interface{ String() string }](name, command string, list []T, tidy func() error) table.Field {
	entries := make([]string, len(list))
	for i, entry := range list {
		entries[i] = entry.String()
	}
	shown := strings.Join(entries, "; ")
	return table.Field{Name: name, Value: shown, Guard: table.SetByGM, Set: func(value string) error {
		switch {
		case value != shown:
			return refusal.Newf("%s cannot be set as text. Use %s.", name, command)
		case len(list) > table.MaxListed:
			return refusal.Newf("%s can list at most %d entries.", name, table.MaxListed)
		default:
			return tidy()
		}
	}}
}

// influences are those of the strongest possessor of each type (p. 38).
func (m *Shamanism) influences(s *Sheet) (effects table.Effects) {
	for _, possession := range m.Possessions {
		if form := possession.Kind(s.Homebrew).Form(possession.Form); len(form.Modifiers) > 0 && m.Strongest(possession.Type) == possession {
			effects = append(effects, table.Effect{Name: form.Modifiers[0].Name, Modifiers: form.Modifiers})
		}
	}
	return effects
}
