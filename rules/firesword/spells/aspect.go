package spells

import "lawspeaker/rules/table"

// CultSkill stands, among the tags of a spell's modifier, for each skill of the granting deity's cult.
const CultSkill = "cult skill"

// Aspects that only spells have.
const (
	// ResistWith lets the bearer resist magic with this level in place of Power. It is the skill of the caster.
	ResistWith table.Aspect = "resist with"
	// DismissWith is the caster's skill too, with which so many DismissPoints meet hostile sorcery from outside (p. 77).
	DismissWith   table.Aspect = "dismiss with"
	DismissPoints table.Aspect = "dismiss points"
	// Melts destroys a weapon in the wound that it makes (p. 55). Lays sets its wielder's Power against a ghost's (p. 56).
	Melts table.Aspect = "melts"
	Lays  table.Aspect = "lays"
	// BanishesSouls keeps those whom the bearer's weapon kills from a resurrection that does not beat the casting roll (p. 56).
	BanishesSouls table.Aspect = "banishes souls"
	// Sphere is a Power that a hostile spell must overcome before the bearer's own (p. 98).
	Sphere table.Aspect = "sphere"
	// SpellProof lets a hostile spell take hold only on a critical (p. 13).
	SpellProof table.Aspect = "spell proof"
	// FreeIntensity, FreeDuration and FreeEase are points that cost a sorcerer nothing, and take none of the limit (p. 153).
	FreeIntensity table.Aspect = "free intensity"
	FreeDuration  table.Aspect = "free duration"
	FreeEase      table.Aspect = "free ease"
	// Rebirth brings the bearer back from one death, at the next full moon (p. 77).
	Rebirth table.Aspect = "rebirth"
	// OnRegeneration is added to Power for regaining magic points, and at most doubles it (p. 90).
	OnRegeneration table.Aspect = "regeneration"
)
