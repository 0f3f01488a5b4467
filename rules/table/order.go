package table

// An Action is what a combatant means to do each round.
type Action string

const (
	// AttackOnce keeps one action to parry, and AttackTwice keeps none.
	AttackOnce  Action = "attack"
	AttackTwice Action = "attack twice"
	Defend      Action = "defend"
	// Flee runs from the enemy, and does nothing else.
	Flee Action = "flee"
	// Other spends one action on whatever the order says.
	Other Action = "other"
)

func (a Action) Attacks() bool { return a == AttackOnce || a == AttackTwice }

// A Range is how far a missile flies, where the GM has not measured it.
type Range string

// The ranges besides the usual one.
const (
	PointBlank Range = "point blank"
	LongRange  Range = "long"
)

// A Manner is how a blow is struck.
type Manner struct {
	// Weapon is one of Combat.Weapons, or empty for the one in hand.
	Weapon    string    `json:"weapon,omitempty"`
	Modifiers Modifiers `json:"modifiers,omitempty"`
	Range     Range     `json:"range,omitempty"`
	// Aim is one of Features.Locations, for a blow that is good enough to choose.
	Aim string `json:"aim,omitempty"`
	// Aimed gives up time and chance, so that any hit lands on the Aim.
	Aimed bool `json:"aimed,omitempty"`
	// Sweep spreads a telling blow over every foe engaged.
	Sweep bool `json:"sweep,omitempty"`
}

// An Order is a declaration. It stands until it is changed.
type Order struct {
	Action Action `json:"action"`
	// Target is a combatant's id. With none, or one who has dropped, the rules pick.
	Target int `json:"target,omitempty"`
	Manner
	// Parry is one of Combat.Parries, or empty for the best.
	Parry string `json:"parry,omitempty"`
	// Words are the player's own for it.
	Words string `json:"words,omitempty"`
	// Spell is declared anew each round, in place of the action, until it cannot be paid for or its target is gone.
	Spell *Casting `json:"spell,omitempty"`
	// Assumed marks an order that nobody gave. The rules think it over each round.
	Assumed bool `json:"assumed,omitempty"`
}

// A Strike is a blow about to be made.
type Strike struct {
	Attacker, Defender *Combatant
	Manner
	// Free is the GM's ruling that the blow costs no action and needs no turn.
	Free bool
}

// A Correction is what a blow should have been.
type Correction struct {
	// Target is a combatant's id, or 0 for the same.
	Target int `json:"target,omitempty"`
	// Modifiers replace those that were given, unless nil.
	Modifiers *Modifiers `json:"modifiers,omitempty"`
}

// Unattended reports whether the rules give a combatant's orders when nobody else does. They never give a player's.
func (f *Fight) Unattended(who *Combatant) bool {
	return who.ActsUnasked() || !who.Character.IsPlayers(f.GMs)
}

// Undecided reports whether nobody has given the order.
func (o Order) Undecided() bool { return o.Spell == nil && (o.Action == "" || o.Assumed) }

// MayAssume reports whether the rules are to choose a combatant's order for this round.
// It drops what they chose for a character who has since become a player's.
func (f *Fight) MayAssume(who *Combatant) bool {
	unattended := f.Unattended(who)
	if who.Order.Assumed && !unattended {
		who.Order = Order{}
	}
	return unattended && who.Order.Undecided() && !who.Hidden && who.State.Unable(who) == ""
}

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
