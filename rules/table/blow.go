package table

// A Blow is what came of a strike, step by step.
type Blow struct {
	// Attacker is nil for harm that nobody dealt.
	Attacker, Defender *Combatant
	Weapon             string
	// Key tells it from the round's other blows. It is empty for harm that no strike made.
	Key string

	// Attack is nil for harm that needed no roll of its own, such as a spell's.
	Attack *Roll
	// Parry is nil if the blow met none.
	Parry *Roll
	// Dodged means that it was a dodge, and was good enough.
	Dodged bool
	// Unguarded means that it could have, had the defender an action free.
	Unguarded bool
	// Cover is the die that a shield drew against a missile, or 0.
	Cover   int
	Covered bool

	Hit bool
	// Level is the attack's, after the parry.
	Level Level
	Harm
}

// Harm is what a hit did.
type Harm struct {
	// Terms add up to the damage and the armor. They are empty if no damage was dealt.
	Terms   Modifiers
	Through int
	// Location is where it landed, in a game that asks.
	Location string
	// Stand is the defender's roll to stay up, if anything got through.
	Stand         *Stand
	Incapacitated bool
	// Remarks are whatever else everyone can see of it.
	Remarks []string
}

// Damage is what the hit dealt, before armor.
func (h Harm) Damage() int { return max(0, h.Terms.Sum(OnDamage)) }

// A Stand is a roll to stay up.
type Stand struct {
	Sides, Face int
	// Terms are the modifiers OnStand.
	Terms Modifiers
	// Remarks tell of any other dice.
	Remarks []string
}
