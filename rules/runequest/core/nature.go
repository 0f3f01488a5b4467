package core

import "lawspeaker/rules/table"

// Aspects of a monster's body.
const (
	// Proof takes no harm from a weapon itself, but only from the magic on it. Its Except lists the weapons that do harm.
	Proof table.Aspect = "proof"
	// Regeneration heals so many points of the worst wound at the end of each round.
	Regeneration table.Aspect = "regeneration"
	// Caustic takes so many armor points off a weapon that gets into its bearer in melee.
	Caustic table.Aspect = "caustic"
	// Bursts deals so many d6 to whoever drops its bearer in melee.
	Bursts table.Aspect = "bursts"
)

// Aspects of a spirit under a spell.
const (
	// Manifest is Visible, and no weapon harms it, whatever magic that bears.
	Manifest table.Aspect = "manifest"
	// Banished has left the area, and nothing there reaches it.
	Banished table.Aspect = "banished"
	// Drawn must fight the caster of its Draw.
	Drawn table.Aspect = "drawn"
)

// Kinds of weapon that a word of a name gives.
const (
	// A Scorching weapon does general damage, and a Buffeting one only knocks back.
	Scorching = "scorching"
	Buffeting = "buffeting"
	// Enchanted is also any weapon of an enchanted metal.
	Enchanted = "enchanted"
)

// Close is the tag of a shot at a target within CloseRange metres, which Earthsense still finds.
const (
	Close      = "close"
	CloseRange = 10
)

// Sunlight and Darkness are the effects by which the GM says that someone stands in them.
const (
	Sunlight = "sunlight"
	Darkness = "darkness"
)
