// Package aspects has what a modifier can act on in this game, beyond the aspects of package table.
package aspects

import "lawspeaker/rules/table"

// Aspects of a roll, a blow and a round.
const (
	// OnOddDie lowers the result one level if the first die is odd.
	OnOddDie table.Aspect = "odd die"
	// OnDamageDie adds to the weapon's die, up to its top face.
	OnDamageDie table.Aspect = "damage die"
	// Pierce ignores so many points of armor that is not magic.
	Pierce table.Aspect = "pierce"
	// Incapacitate lowers the victim's total to stay up.
	Incapacitate table.Aspect = "incapacitate"
	// Lethality adds to the victim's injury roll.
	Lethality table.Aspect = "lethality"
	// Venom is how much of that is a poison's.
	Venom table.Aspect = "venom"
	// Slaying takes so much off what size adds to the victim's total.
	Slaying table.Aspect = "slaying"
	// RerollOnes draws the die for staying up again while it shows a 1.
	RerollOnes table.Aspect = "reroll ones"
	// OnInjury adds to the bearer's own injury roll.
	OnInjury table.Aspect = "injury"
	// OnOrder strikes earlier or later. One step of reach is worth 10.
	OnOrder table.Aspect = "order"
	// OnPace adds so many percent to movement.
	OnPace table.Aspect = "pace"
	// OnFinalPace adds so many percent to what all else has left of it (p. 99).
	OnFinalPace table.Aspect = "final pace"
	// OnMount marks an effect whose OnFinalPace is for its bearer's mount.
	OnMount table.Aspect = "on mount"
	// OnSize gives the bearer a body that is so many size classes above a human's.
	OnSize table.Aspect = "size class"
	// Unprovoked adds to the skill of an attack on anyone who has not attacked the bearer in this fight (p. 37).
	Unprovoked table.Aspect = "unprovoked"
	// LuckyParry turns one parry or resistance that nothing less would win into a critical, and is then spent.
	LuckyParry table.Aspect = "lucky parry"
	// Immunity resists with a critical, and no die.
	Immunity table.Aspect = "immunity"
	// Scorches does a d10 and the amount to whoever strikes the bearer with their own body.
	Scorches table.Aspect = "scorches"
	// DoublesImpact counts twice what strength and size add to a blow.
	DoublesImpact table.Aspect = "doubles impact"
	// Held lasts until a Strength roll, one each round, is above the amount.
	Held table.Aspect = "held"
	// Reflect sends a resisted spell back at its caster.
	Reflect table.Aspect = "reflect"
)
