package table

// Magic is what an effect remembers of the spell behind it. It is zero for any other effect.
type Magic struct {
	// Spell is its name in the book, and Kind its kind of magic.
	Spell string `json:"spell,omitempty" toml:"spell,omitempty"`
	Kind  string `json:"kind,omitempty" toml:"kind,omitempty"`
	// Points is its size in its own kind's measure.
	Points int `json:"points,omitempty" toml:"points,omitempty"`
}

// A Casting is a spell as its caster wants it.
type Casting struct {
	Spell string `json:"spell"`
	// Targets are combatants' ids.
	Targets []int `json:"targets,omitempty"`
}
