package sheet

import (
	"fmt"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// Discorporate is the effect of being out of the body.
const Discorporate = "Discorporate"

// Shamanism is a character's dealings with spirits.
type Shamanism struct {
	Traditions []string `json:"traditions,omitempty" toml:"traditions,omitempty"`
	// Broken are the traditions whose taboos await restitution.
	Broken []string `json:"broken_taboos,omitempty" toml:"broken_taboos,omitempty"`
	// Assistant serves a shaman, and may try to awaken a fetch.
	Assistant bool `json:"assistant_shaman,omitempty" toml:"assistant_shaman,omitempty"`
	// Fetch is its Power, and FetchSpent how many magic points it lacks.
	Fetch      int         `json:"fetch,omitempty" toml:"fetch,omitempty"`
	FetchSpent int         `json:"fetch_spent,omitempty" toml:"fetch_spent,omitempty"`
	Gifts      []Gift      `json:"shamanic_abilities,omitempty" toml:"shamanic_abilities,omitempty"`
	Spirits    []Spirit    `json:"spirits,omitempty" toml:"spirits,omitempty"`
	Possessors []Possessor `json:"possessed_by,omitempty" toml:"possessed_by,omitempty"`
}

// IsShaman reports whether the character has awakened a fetch.
func (s *Sheet) IsShaman() bool { return s.Fetch > 0 }

func (s *Sheet) FetchPoints() int { return max(0, s.Fetch-s.FetchSpent) }

// IsDiscorporate reports whether a shaman is out of their body.
func (s *Sheet) IsDiscorporate() bool { return s.Bears(Discorporate) }

// Bodiless marks a shaman who has left the body, and so has none of its skills.
const Bodiless table.Aspect = "bodiless"

// Housed names the body that a shaman possesses.
const Housed table.Aspect = "housed"

// Host is the name of the one whom a shaman possesses, or empty.
func (s *Sheet) Host() string {
	mark, _ := s.Effects.BearingOn(Housed).Find(Housed)
	return mark.Name
}

// IsAdrift is true of a shaman who is in no body at all.
func (s *Sheet) IsAdrift() bool { return s.IsDiscorporate() && s.Host() == "" }

// IsSpirit reports whether the character has no body at present.
func (s *Sheet) IsSpirit() bool {
	return s.IsDiscorporate() || (!s.Has(table.Size) && !s.Has(table.Strength) && s.GivenHitPoints == 0 && s.RestedPoints() > 0)
}

func (s *Sheet) shamanismFields() []table.Field {
	return []table.Field{
		s.traditionsField("Traditions", &s.Traditions), s.traditionsField("Broken Taboos", &s.Broken),
		table.FlagField("Assistant Shaman", &s.Assistant, table.SetByGM), countField("Fetch", &s.Fetch),
	}
}

func (s *Sheet) traditionsField(name string, list *[]string) table.Field {
	field := table.ListField(name, list, table.SetByGM, func(entry string) string { return entry })
	split := field.Set
	field.Set = func(value string) error {
		if err := split(value); err != nil {
			return err
		}
		for at, entry := range *list {
			tradition, err := traditions.Shelf.Match(s.Homebrew, "tradition", entry)
			if err != nil {
				return err
			}
			(*list)[at] = tradition.Name
		}
		if len(*list) == 0 {
			*list = nil
		}
		return nil
	}
	return field
}

// ShamanSections show what the sheet's fields do not.
func (s *Sheet) ShamanSections() []table.Section {
	var fetch, gifts []string
	if s.Fetch > 0 {
		fetch = []string{fmt.Sprintf("POW %d, %d magic points", s.Fetch, s.FetchPoints())}
	}
	for _, gift := range s.Gifts {
		now := s.Working(gift)
		gifts = append(gifts,
			fmt.Sprintf("%s %d (%s)", gift.Name, now.Level, prose.Dotted(string(gift.Tier), prose.Optional("figure %d", now.Figure))))
	}
	return filled(
		table.Section{Title: "Fetch", Lines: fetch}, table.Section{Title: "Shamanic Abilities", Lines: gifts},
		table.Section{Title: "Spirits", Lines: prose.Strings(s.Spirits)},
		table.Section{Title: "Possessed By", Lines: prose.Strings(s.KnownPossessors())},
	)
}
