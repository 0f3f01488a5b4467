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
}

// Settings are a campaign's switches. Each is off by default.
type Settings struct {
	PlayByPost bool `json:"play_by_post"`
	Strict     bool `json:"strict"`
	RealDice   bool `json:"real_dice"`
	TiesStand  bool `json:"ties_stand"`
}

// IsGM reports whether the user runs this campaign.
func (c *Campaign) IsGM(user UserID) bool { return slices.Contains(c.GMs, user) }

// A Character is a sheet in a campaign.
type Character struct {
	ID int64 `json:"id"`
	// Owner is empty while a ready-made character waits to be claimed.
	Owner UserID `json:"owner"`
	// Played ends the time in which the owner's edits are nobody else's business.
	Played bool  `json:"played"`
	Sheet  Sheet `json:"sheet"`
}

// Name is the name on the sheet.
func (c *Character) Name() string { return c.Sheet.Core().Name }
