package sheet

import "lawspeaker/rules/table"

// The hours to which a spirit can keep.
const (
	ByDay   = "day"
	ByNight = "night"
)

// Service is the terms on which the spirit of a found fetish serves (p. 155).
type Service struct {
	Hours string `json:"hours,omitempty" toml:"hours,omitempty"`
	// Fee is a check for each use, without which it leaves. One that is Fleeting must be summoned anew after each.
	Fee      bool `json:"fee,omitempty" toml:"fee,omitempty"`
	Fleeting bool `json:"fleeting,omitempty" toml:"fleeting,omitempty"`
	// Trains is what each such check goes into.
	Trains string `json:"trains,omitempty" toml:"trains,omitempty"`
	// PowerUpTo has them go into its Power instead, while that is lower.
	PowerUpTo int `json:"power_up_to,omitempty" toml:"power_up_to,omitzero"`
	// Body is the creature that it becomes, if that differs from others of its type.
	Body string `json:"body,omitempty" toml:"body,omitempty"`
	// Guards meets its owner's attackers unasked.
	Guards bool `json:"guards,omitempty" toml:"guards,omitempty"`
	// Strikes is a weapon, each hit of which it follows with spirit combat.
	Strikes string `json:"strikes,omitempty" toml:"strikes,omitempty"`
}

// Sunset is counted from sunrise.
const Sunset = 12 * table.Hour
