package sheet

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// fetchIntelligence is how much more Intelligence a fetch has than its shaman (p. 40).
const fetchIntelligence = 6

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
	Engagements []Engagement `json:"engagements,omitempty" toml:"engagements,omitempty"`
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

// Companions is table.SheetFeatures.Companions.
func (s *Sheet) Companions() (companions []table.Companion) {
	for _, spirit := range s.Spirits {
		if !spirit.Bond.Lasts() {
			continue
		}
		if spirit.Skills == nil {
			spirit.Skills = map[string]int{}
		}
		companion := table.Companion{
			Name: spirit.Name, Figures: &s.FiguresOf(spirit).Basics, Power: &spirit.Power,
			Shares: spirit.Bond == Fetch || spirit.Bond == Allied,
		}
		if spirit.Bond == InFetish {
			companion.MostPower = s.FetishHolds(spirit.Fetish)
		}
		companions = append(companions, companion)
	}
	return companions
}

// FiguresOf returns the sheet of one of the character's spirits.
func (s *Sheet) FiguresOf(spirit *Spirit) *Sheet {
	figures := spirit.Sheet(s.Homebrew)
	if spirit.Bond == Fetch {
		figures.Characteristics[table.Intelligence] = s.Characteristics[table.Intelligence] + fetchIntelligence
	}
	return figures
}

func (s *Sheet) shamanismSections() []table.Section {
	return []table.Section{
		{Title: "Spirits", Lines: prose.Strings(s.Spirits)},
		{Title: "Empty Fetishes", Lines: prose.Strings(s.Fetishes)},
		{Title: "Possessed By", Lines: prose.Strings(s.evident())},
	}
}

func (s *Sheet) checkShamanism() error {
	if max(len(s.Spirits), len(s.Fetishes), len(s.Possessions)) > table.MaxListed {
		return refusal.Newf("A sheet holds at most %d each of spirits, empty fetishes and possessors.", table.MaxListed)
	}
	return inTurn(s.TidySpirits, s.tidyFetishes, s.tidyPossessions, s.tidyEngagements)
}

// shamanismInfluences are those of the strongest possessor of each type (p. 38).
func (s *Sheet) shamanismInfluences() (effects table.Effects) {
	for _, possession := range s.Possessions {
		form := possession.Kind(s.Homebrew).Form(possession.Form)
		if len(form.Modifiers) > 0 && s.Strongest(possession.Type) == possession {
			effects = append(effects, table.Effect{Name: form.Modifiers[0].Name, Modifiers: form.Modifiers})
		}
	}
	return effects
}

// AllyWith returns an allied spirit that has a spell ready, which the character can then cast too (p. 54), or nil.
func (m *Shamanism) AllyWith(name string) *Spirit {
	for _, spirit := range m.Spirits {
		if spirit.Bond == Allied && spirit.Fit() && spirit.Ready(name) > 0 {
			return spirit
		}
	}
	return nil
}
