package table

import (
	"fmt"
	"slices"

	"lawspeaker/rules/prose"
)

// A Story is what befell a character in one session, as far as everyone may know.
type Story struct {
	Notable []string `json:"notable,omitempty"`
	Wounds  []string `json:"wounds,omitempty"`
	// Repeats counts how often a notable roll came again, so that a night of rolls takes little room.
	Repeats map[string]int `json:"repeats,omitempty"`
}

// A Part is what a session keeps of a character once it is over.
type Part struct {
	Name    string `json:"name"`
	Present bool   `json:"present,omitempty"`
	Checks  int    `json:"checks,omitempty"`
	Story
	// Gains are what its checks have brought so far.
	Gains []Gain `json:"gains,omitempty"`
}

// A Matter is a kind of thing that mattered in a session.
type Matter string

// The matters. Their values are stored.
const (
	QuestTold Matter = "quest"
	TitleWon  Matter = "title"
	FameWon   Matter = "fame"
	LootWon   Matter = "loot"
	Revealed  Matter = "note"
)

// A Highlight is one such thing, in plain text.
type Highlight struct {
	Matter Matter `json:"matter"`
	Text   string `json:"text"`
}

// Honors are what a character is known for.
type Honors struct {
	Titles []string
	Fame   int
}

// Died reports whether the character died in the session, whatever came after.
func (s *Story) Died() bool { return slices.Contains(s.Wounds, "dead") }

type Gain struct {
	Skill string `json:"skill"`
	From  int    `json:"from"`
	To    int    `json:"to"`
}

func (g Gain) String() string { return fmt.Sprintf("%s %d → %d", g.Skill, g.From, g.To) }

// Notable reports whether a recap should tell of the roll.
func (r Roll) Notable() bool {
	return r.Ability.Name != "" && (r.Level == Fumble || r.Level >= Critical)
}

func (s *Story) remember(roll Roll) {
	if !roll.Notable() {
		return
	}
	entry := fmt.Sprintf("%s %s", roll.Ability.Name, roll.Level)
	if !slices.Contains(s.Notable, entry) {
		s.Notable = append(s.Notable, entry)
		return
	}
	if s.Repeats == nil {
		s.Repeats = map[string]int{}
	}
	s.Repeats[entry]++
}

// NotableRolls names each once, with how often it came.
func (s *Story) NotableRolls() []string { return prose.TalliedWith(s.Notable, s.Repeats) }

// Suffer notes each wound once.
func (s *Story) Suffer(wounds []string) {
	for _, wound := range wounds {
		if !slices.Contains(s.Wounds, wound) {
			s.Wounds = append(s.Wounds, wound)
		}
	}
}
