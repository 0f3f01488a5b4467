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
	// Absence foils an attempt to engage the bearer in spirit combat on a d6 of at most its sum (p. 88).
	Absence table.Aspect = "absence"
	// VirtualPower is added to Power in spirit combat, and is lost first (p. 81).
	VirtualPower table.Aspect = "virtual power"
	// OnRegeneration is added to Power for regaining magic points, and at most doubles it (p. 90).
	OnRegeneration table.Aspect = "regeneration"
	// DeathReroll draws a failed roll not to die again, and its effect then ends. NoDeath makes such a roll needless (p. 61).
	DeathReroll table.Aspect = "death reroll"
	NoDeath     table.Aspect = "no death"
)
