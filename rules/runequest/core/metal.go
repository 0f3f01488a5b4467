package core

import "lawspeaker/rules/table"

// Aspects of what a thing is made of. Each is on the name of a weapon or a piece of armor, or on AllArmor.
const (
	// OnWeight adds so many percent to its ENC.
	OnWeight table.Aspect = "weight"
	// Buoyant takes nothing off Swim, and Muffled nothing off Sneak.
	Buoyant table.Aspect = "buoyant"
	Muffled table.Aspect = "muffled"
	// Tough has twice its armor points against being worn down by a blow, and Unbreakable never loses one.
	Tough       table.Aspect = "tough"
	Unbreakable table.Aspect = "unbreakable"
	// Brightens doubles a spell of light that is cast on it.
	Brightens table.Aspect = "brightens"
)

// AllArmor is the tag of every piece that is worn.
const AllArmor = "armor"
