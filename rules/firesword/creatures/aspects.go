package creatures

import "lawspeaker/rules/table"

// Aspects of a creature's nature.
const (
	// Astral is on the spirit plane, body and all (pp. 134, 138).
	Astral table.Aspect = "astral"
	// TouchesSpirits deals with the bodiless as if it were one of them (pp. 138, 145).
	TouchesSpirits table.Aspect = "touches spirits"
	// DoublesActions counts after all else that changes them (p. 134).
	DoublesActions table.Aspect = "doubles actions"
	// WhileSeen lasts while its bearer can see its caster (p. 136).
	WhileSeen table.Aspect = "while seen"
	// Lured follows a song into the water as the episode ends. It can be dispelled only in the round that it was sung (p. 145).
	Lured table.Aspect = "lured"
	// DarkVision is the trait of that name, for one who was not born with it (p. 153).
	DarkVision table.Aspect = "dark vision"
)

// Marks are kinds that the book names and has no entry for. Whoever is called so, or bears an effect that is, counts as one (pp. 148-149).
var Marks = []string{"Lycanthrope", "Werewolf", "Shade", "Darkness Elemental"}

// ResistCritical is the skill that makes a plain hit of a better one (p. 135).
const ResistCritical = "Resist Critical Hit"
