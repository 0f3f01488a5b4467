package table

import "slices"

// A UserID is a user as the front end names them.
type UserID string

// A Campaign is one group's game on one server.
type Campaign struct {
	ID       int64    `json:"id"`
	Name     string   `json:"name"`
	Game     string   `json:"game"`
	GMs      []UserID `json:"gms"`
	Settings Settings `json:"settings"`
	// Legendary lists the channels whose play is on the legendary plane.
	Legendary []string `json:"legendary,omitempty"`
	// Homebrew lists the kinds of data that the campaign has of its own.
	Homebrew []string `json:"homebrew,omitempty"`
}

// Settings are a campaign's switches. The zero value is the default.
type Settings struct {
	PlayByPost       bool `json:"play_by_post"`
	Strict           bool `json:"strict"`
	RealDice         bool `json:"real_dice"`
	TiesStand        bool `json:"ties_stand"`
	NoFumbles        bool `json:"no_fumbles"`
	ExperiencePoints bool `json:"experience_points"`
	// ChecksDeadline is in days, and 0 for none. RoundDeadline is in hours, and nil for the usual one.
	ChecksDeadline int  `json:"checks_deadline"`
	RoundDeadline  *int `json:"round_deadline"`
}

// RoundHours is how long a round of play by post waits for its players. With 0 it waits for ever.
func (s *Settings) RoundHours() int {
	if s.RoundDeadline == nil {
		return 48
	}
	return *s.RoundDeadline
}

func (c *Campaign) IsGM(user UserID) bool { return slices.Contains(c.GMs, user) }

// DifficultyIn is that of a roll in a channel, where none is given.
func (c *Campaign) DifficultyIn(channel string) Difficulty {
	if slices.Contains(c.Legendary, channel) {
		return Heroic
	}
	return ""
}

// SetLegendary moves a channel's play to the legendary plane, or back.
func (c *Campaign) SetLegendary(channel string, legendary bool) {
	c.Legendary = slices.DeleteFunc(c.Legendary, func(other string) bool { return other == channel })
	if legendary {
		c.Legendary = append(c.Legendary, channel)
	}
}

// A SharedSwitch is the option for one of the Settings that only some games have a use for.
type SharedSwitch string

// The switches, as /campaign settings has them.
const (
	TiesStand        SharedSwitch = "ties_stand"
	FumbleTable      SharedSwitch = "fumble_table"
	ExperiencePoints SharedSwitch = "experience_points"
)

// A Setting is a choice between versions of a game's rule.
type Setting struct {
	// Name is as typed: "vessel_sorcery".
	Name        string
	Description string
	// Choices has the default first.
	Choices []string
}

func Switch(name, description string) Setting {
	return Setting{Name: name, Description: description, Choices: []string{"off", "on"}}
}

// In returns what a campaign has chosen.
func (s Setting) In(own *Homebrew) string {
	own = own.whole()
	if own != nil && own.Chosen != nil {
		if choice := own.Chosen(s.Name); slices.Contains(s.Choices, choice) {
			return choice
		}
	}
	return s.Choices[0]
}

func (s Setting) IsOn(own *Homebrew) bool { return s.In(own) == "on" }

// A Ration shares some places among players, so that none crowds out another and together they leave the GM room.
type Ration struct {
	// Each is the most for one player.
	Each int
	// Once the players hold Crowded places, only one who has none gets any. At Full, nobody does.
	Crowded, Full int
}

// Admits reports whether a player who holds own places may take another, while the players together hold all.
func (r Ration) Admits(own, all int) bool {
	return own < r.Each && all < r.Full && (own == 0 || all < r.Crowded)
}
