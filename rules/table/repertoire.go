package table

import "lawspeaker/rules/dice"

// Cunning is what a game tells the tactics about those who fight without orders.
type Cunning interface {
	Repertoire(*Fight, *Combatant) Repertoire
	Mettle(*Combatant) Mettle
	// FightingSkills names those on a sheet that attack, defend or cast.
	FightingSkills(Sheet) []string
}

// Mettle is what bears on someone's fleeing or yielding.
type Mettle struct {
	// Fearless ones fight to the death, unless the GM gives them a tactic.
	Fearless bool
	// Wild ones do not know how to yield, and Lame ones cannot run.
	Wild, Lame bool
	// Battered ones count as half a fighter.
	Battered bool
}

// A Repertoire is all that someone can do in a fight. It holds good however much of it they use up.
type Repertoire struct {
	// Blow and Shot are what a round with their weapons is worth, in melee and from afar.
	Blow, Shot float64
	Moves      []Move
	// Weigh judges a spell that is already up on them.
	Weigh func(*Effect) (Benefit, float64)
}

// A Benefit is what a move does for its user's side.
type Benefit int

// The benefits. What Strengthens makes its user's blows tell, and what Hinders keeps an enemy from striking theirs.
const (
	Protects Benefit = iota + 1
	Heals
	Hurts
	Hinders
	Strengthens
)

// A Move is one way to use a spell, a spirit or an item. A spell of several sizes has one for each.
type Move struct {
	// Name is that of the spell or effect that it leaves on its target.
	Name    string
	Benefit Benefit
	// Worth is a rough figure, in points of damage dealt or spared.
	Worth float64
	// Targets is how many it is for, if more than one.
	Targets int
	// Free takes none of its user's actions.
	Free bool
	// Ready reports whether its user can still pay for it.
	Ready func() bool
	// Suits, if set, reports whether it can do anything to a target.
	Suits func(*Combatant) bool
	// Casting is declared as any spell is, unless the move has a Use. A Use that refuses changes nothing.
	Casting Casting
	Use     func(target *Combatant, source dice.Source) (Account, error)
}
