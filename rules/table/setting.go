package table

import "slices"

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

// Switch returns a setting that is off until a GM turns it on.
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

// IsOn reports whether a campaign has turned a Switch on.
func (s Setting) IsOn(own *Homebrew) bool { return s.In(own) == "on" }
