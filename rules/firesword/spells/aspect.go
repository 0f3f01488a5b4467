package spells

import "lawspeaker/rules/table"

// CultSkill stands, among the tags of a spell's modifier, for each skill of the granting deity's cult.
const CultSkill = "cult skill"

// Aspects that only spells have.
const (
	// ResistWith lets the bearer resist magic with this level in place of Power. It is the skill of the caster.
	ResistWith table.Aspect = "resist with"
	// Sphere is a Power that a hostile spell must overcome before the bearer's own (p. 98).
	Sphere table.Aspect = "sphere"
	// OnRegeneration is added to Power for regaining magic points, and at most doubles it (p. 90).
	OnRegeneration table.Aspect = "regeneration"
)
