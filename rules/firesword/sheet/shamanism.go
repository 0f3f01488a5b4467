package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/spirits/kinds"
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
			companion.MaxPower = s.FetishHolds(spirit.Fetish)
		}
		companions = append(companions, companion)
	}
	return companions
}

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

// shamanismInfluences are those of the strongest possessor of each type (p. 38), of allies and of a veil.
func (s *Sheet) shamanismInfluences() (effects table.Effects) {
	for _, possession := range s.Possessions {
		if possession.Manner == kinds.Voluntary {
			effects = append(effects, s.channeling(possession))
		}
		form := possession.Kind(s.Homebrew).Form(possession.Form)
		if len(form.Modifiers) > 0 && !possession.Eased && s.Strongest(possession.Type) == possession {
			effects = append(effects, table.Effect{Name: form.Modifiers[0].Name, Modifiers: form.Modifiers})
		}
	}
	if lent := s.familiarSkills(); len(lent) > 0 {
		effects = append(effects, table.Effect{Name: "familiar", Modifiers: lent})
	}
	if lent := s.alliedSpells(); len(lent) > 0 {
		effects = append(effects, table.Effect{Name: "allied spirit", Modifiers: lent})
	}
	return append(effects, s.veiling()...)
}

// InAgony reports whether a possessor's pain keeps someone walking wounded (p. 41).
func (s *Sheet) InAgony() bool {
	return slices.ContainsFunc(s.Possessions, func(p *Possession) bool {
		return p.Manner != kinds.Voluntary && p.Kind(s.Homebrew).Has(kinds.Felling)
	})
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

// LargestFetish is in points of Power.
const LargestFetish = 3

// A Fetish is an empty one, which takes only its own type of spirit (p. 39).
type Fetish struct {
	Type   string `json:"type" toml:"type"`
	Points int    `json:"points" toml:"points"`
	// Item is the magic item that it was made from, if any.
	Item string `json:"item,omitempty" toml:"item,omitempty"`
}

func (f Fetish) String() string { return fmt.Sprintf("%s (%d-point)", f.Type, f.Points) }

// FetishHolds is the most Power that a fetish of so many points holds for a user of some Power (p. 39).
func FetishHolds(points, user int) int { return user * (points + 1) / 2 }

// FetishHolds is the most Power that a fetish of so many points holds for this character.
func (s *Sheet) FetishHolds(points int) int {
	return FetishHolds(points, s.Characteristics[table.Power])
}

// FetishFor is the least fetish that holds a spirit of this Power for the character, or else the largest.
func (s *Sheet) FetishFor(power int) int {
	points := 1
	for points < LargestFetish && s.FetishHolds(points) < power {
		points++
	}
	return points
}

func (s *Sheet) tidyFetishes() error {
	for at, fetish := range s.Fetishes {
		kind, err := kinds.Shelf.Match(s.Homebrew, "type of spirit", fetish.Type)
		if err != nil {
			return err
		}
		if fetish.Points < 0 || fetish.Points > LargestFetish {
			return refusal.Newf("A fetish has 1, 2 or 3 points, not %d.", fetish.Points)
		}
		s.Fetishes[at] = Fetish{Type: kind.Name, Points: cmp.Or(fetish.Points, 1), Item: fetish.Item}
	}
	return nil
}

// A Retreat says when someone breaks off spirit combat (p. 36).
type Retreat string

// The retreats. One is pressed once they have had to roll against defeat.
const (
	Never     Retreat = "never"
	IfPressed Retreat = "if pressed"
	AtOnce    Retreat = "at once"
)

// Tactics are a character's standing choices for spirit combat, which is fought out in one go.
type Tactics struct {
	Withdraw Retreat `json:"withdraw,omitempty" toml:"withdraw,omitempty"`
	// Champion is the spirit that meets an attacker first.
	Champion string `json:"champion,omitempty" toml:"champion,omitempty"`
}

func (t *Tactics) tidy() error {
	if t.Withdraw == "" {
		return nil
	}
	return table.ChoiceField("Withdraw", &t.Withdraw, table.Open, Never, IfPressed, AtOnce).Set(string(t.Withdraw))
}

// An Engagement is a spirit combat as it was asked for.
type Engagement struct {
	// Stranger is a spirit of the GM's that attacks the sheet's owner. Without one, the owner attacks, or sends By.
	Stranger *Possession `json:"stranger,omitempty" toml:"stranger,omitempty"`
	By       string      `json:"by,omitempty" toml:"by,omitempty"`
	Withdraw Retreat     `json:"withdraw,omitempty" toml:"withdraw,omitempty"`
	// Message is for a possession that comes of it.
	Message string `json:"message,omitempty" toml:"message,omitempty"`
	// Struck is the attack of a weapon's spirit, which has hit the target (p. 155).
	Struck bool `json:"struck,omitempty" toml:"struck,omitempty"`
	// Secret keeps all of it for the GM.
	Secret bool `json:"secret,omitempty" toml:"secret,omitempty"`

	// Fight, Round and Target say when it is due, and against which combatant.
	Fight  int64 `json:"fight,omitempty" toml:"fight,omitempty"`
	Round  int   `json:"round,omitempty" toml:"round,omitempty"`
	Target int   `json:"target,omitempty" toml:"target,omitempty"`
}

func (s *Sheet) tidyEngagements() error {
	for _, engagement := range s.Engagements {
		if engagement.Stranger == nil {
			continue
		}
		if err := engagement.Stranger.Tidy(s.Homebrew); err != nil {
			return err
		}
	}
	return s.Tactics.tidy()
}
