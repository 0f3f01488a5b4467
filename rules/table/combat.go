package table

import "lawspeaker/rules/dice"

// Combat is a game's own part of a fight: the steps of its round, and its blows.
type Combat interface {
	// Creatures lists all that Recruit knows.
	Creatures() []string
	// Recruit returns the sheet of a creature. It draws dice only if asked to, or if its entry needs them.
	Recruit(Recruit, dice.Source) (Sheet, error)
	// NewState is the game's record of a combatant who has just joined.
	NewState() CombatState
	// StandsBack reports whether a combatant belongs in the back rank.
	StandsBack(*Combatant) bool
	// Mounts lists the creatures that can be ridden, and Mount finds one.
	Mounts() []string
	Mount(query string) (string, error)
	// Surprise costs a combatant some of their next round.
	Surprise(*Fight, *Combatant, Surprise) error

	// Weapons lists what a combatant can attack with, the one in hand first, and Parries how they can defend.
	Weapons(*Combatant) []string
	Parries(*Combatant) []string
	// Status is what anyone at the table can see of a combatant, and Figures what only their player can.
	Status(*Combatant) []string
	Figures(*Combatant) []string

	Begin(*Fight)
	Declare(*Fight, *Combatant, Order) error
	Attack(*Fight, Strike, dice.Source) (Account, error)
	// Outlook changes nothing, and gives away none of the defender's figures.
	Outlook(*Fight, Strike) Outlook
	// AllowSpell refuses one that a combatant has no action for. A spell cast at once spends it; a declared one waits for its phase.
	AllowSpell(f *Fight, caster *Combatant, atOnce bool) error
	// Due lists the declared blows that come next, for a table that rolls its own.
	Due(*Fight) []Strike
	// Next resolves the present phase, and moves to the next one in which anything happens.
	Next(*Fight, dice.Source) Account
}

// CombatState is what a game keeps of one combatant. The frame only stores it.
type CombatState interface {
	// Unable is why the combatant can do nothing, if so.
	Unable(*Combatant) string
}

// A Recruit is a creature as the GM wants it. What is left empty is as its entry has it.
type Recruit struct {
	Kind                        string
	Skill, HitPoints            int
	Weapon, Armor, Shield, Size string
	// Features are names, or how many to roll.
	Features string
	// Rolled draws its ranges, which are otherwise averaged.
	Rolled bool
	// New takes Kind as it is written, in a game where the GM can make one up.
	New bool
}
