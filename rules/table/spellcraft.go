package table

import (
	"strings"

	"lawspeaker/rules/dice"
)

// A Casting is a spell as its caster wants it. What is left out takes its usual value.
type Casting struct {
	Spell string `json:"spell"`
	// Targets are combatants' ids, once it is declared. Power is that of a target who has no sheet.
	Targets []int `json:"targets,omitempty"`
	Power   int   `json:"power,omitempty"`
	// Willing targets do not resist.
	Willing bool `json:"willing,omitempty"`
	// Against is the spell or the ailment that it is to end.
	Against   string    `json:"against,omitempty"`
	Modifiers Modifiers `json:"modifiers,omitempty"`
	Manipulations

	// Skill is the GM's word that the caster has the spell at this level, for no cost. With Free there is no roll either.
	Skill int  `json:"skill,omitempty"`
	Free  bool `json:"free,omitempty"`
	// ByGM means that the GM asked for the spell.
	ByGM bool `json:"by_gm,omitempty"`

	// Ranks is how long it takes, in a game that counts them.
	Ranks int `json:"strike_ranks,omitempty"`
	// Foiled is a spell that will cost, and do nothing.
	Foiled bool `json:"foiled,omitempty"`

	// Displaced is the spell of this round whose place it took.
	Displaced *Casting `json:"displaced,omitempty"`
	// The caster's other action goes to the Second spell or, with AndAttack, to their order's attack.
	Second    *Casting `json:"second,omitempty"`
	AndAttack bool     `json:"and_attack,omitempty"`
}

// Count is how many spells are declared, which is 0 for a nil Casting.
func (c *Casting) Count() int {
	if c == nil {
		return 0
	}
	return 1 + c.Second.Count()
}

// Manipulations shape a spell. Each kind of magic refuses those that it lacks.
type Manipulations struct {
	// Effect is how much is wanted. Points is how much is put in, for a caster who would rather say that.
	Effect   int    `json:"effect,omitempty"`
	Points   int    `json:"points,omitempty"`
	Duration string `json:"duration,omitempty"`
	Range    string `json:"range,omitempty"`
	Area     int    `json:"area,omitempty"`
	Subtlety int    `json:"subtlety,omitempty"`
	// Ease is nil for the best.
	Ease *int `json:"ease,omitempty"`
	// Ceremony is in hours.
	Ceremony int `json:"ceremony,omitempty"`
	Prayer   int `json:"prayer,omitempty"`
	// Backing is points to get through defences, and Extension points that each double the duration.
	Backing   int `json:"backing,omitempty"`
	Extension int `json:"extension,omitempty"`
	// Location is a part of the body, and With a weapon, an item or further manipulations.
	Location string `json:"location,omitempty"`
	With     string `json:"with,omitempty"`
}

// An Invocation is a casting with the people in it.
type Invocation struct {
	Casting
	Caster *Combatant
	At     []*Combatant
}

// Declared is a combatant's Casting, with those of its targets who are still in the fight.
func Declared(fight *Fight, caster *Combatant) Invocation {
	invocation := Invocation{Casting: *caster.Casting, Caster: caster}
	for _, id := range caster.Casting.Targets {
		if target := fight.Combatant(id); target != nil {
			invocation.At = append(invocation.At, target)
		}
	}
	return invocation
}

// A Preview is what a legal invocation would be, before any die is drawn.
type Preview struct {
	// Spell is its proper name, and At its targets.
	Spell string       `json:"spell"`
	At    []*Combatant `json:"-"`
	// Lines say what it does and what it costs.
	Lines []string `json:"-"`
	// Priced is a spell whose price the caster should see first. A Swift one does not wait for its turn.
	Priced bool `json:"-"`
	Swift  bool `json:"-"`

	// When says when a declared spell goes off, if not in the magic phase.
	When  string `json:"-"`
	Ranks int    `json:"strike_ranks,omitempty"`

	// Roll makes the casting roll alone. It is nil if there is none, or if it depends on a secret.
	Roll func(dice.Source) Roll `json:"-"`
	// Stock says in a few words what it takes, out of what the caster has.
	Stock string `json:"-"`

	Skill int `json:"skill"`
	// Cost comes out of Purse. Points and Ease must together stay within Limit.
	Cost   int `json:"cost"`
	Purse  int `json:"available"`
	Points int `json:"points"`
	Ease   int `json:"ease"`
	Limit  int `json:"limit"`
}

// A Cast is what came of an invocation.
type Cast struct {
	Account Account
	// Roll is a plain success for a spell that needed none.
	Roll Roll
	// Affected are the targets on whom it took hold, and Resisted those who withstood it.
	Affected, Resisted []*Combatant
	// Cost is what was paid, in its own kind's measure.
	Cost int
	// Secret keeps the Roll for the GM.
	Secret bool
}

// Spellcraft is a game's magic, as /cast reaches it.
type Spellcraft interface {
	// Spells lists those that a caster, who may be nil, has; and then the rest.
	Spells(caster *Combatant) (own, others []string)
	// Choices are the usual durations and ranges.
	Choices() (durations, ranges []string)
	// Dispeller names the spell with which a caster would end others.
	Dispeller(caster *Combatant) string
	// Borne lists the spells that are up on someone.
	Borne(who *Combatant) Effects
	// IsHostile reports whether one of Borne is there against its bearer's will.
	IsHostile(who *Combatant, spell Effect) bool

	// Reserves words the magic points that someone has left, if they have a use for any.
	Reserves(who *Combatant) string
	// Outline is blank for a name that means no spell.
	Outline(caster *Combatant, spell string) Outline
	Preview(*Fight, Invocation) (Preview, error)
	Cast(*Fight, Invocation, dice.Source) (Cast, error)
	// End takes one of Borne off, with no roll.
	End(who *Combatant, spell Effect) Account
}

// SpellcraftOf returns a game's magic, or nil.
func SpellcraftOf(game Game) Spellcraft {
	if craft := game.Features().Spellcraft; craft != nil {
		return craft(game.Own())
	}
	return nil
}

// AimedAt words a spell's targets, to follow its name. It leaves out the hidden, and a caster who is the only one.
func AimedAt(caster *Combatant, targets []*Combatant) string {
	seen := InSight(targets)
	if len(seen) == 0 || (len(seen) == 1 && seen[0] == caster) {
		return ""
	}
	return " on " + strings.Join(NamesOf(seen), ", ")
}

// IsGMsOwn reports whether the GM casts for a creature or an NPC, who has any spell, and never runs out of one.
func (i Invocation) IsGMsOwn() bool {
	return i.ByGM && (i.Caster.Character == nil || i.Caster.Character.NPC)
}
