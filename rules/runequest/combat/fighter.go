// Package combat is a RuneQuest fight: a round of ten strike ranks, and an attack against a parry or a dodge.
package combat

import (
	"cmp"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const actionsInRound = 2

type Rules struct {
	Homebrew *table.Homebrew
	Chapters []table.Hooks
	Spells   core.Spells
}

// State is what the game keeps of one combatant.
type State struct {
	// Held is the weapon last used.
	Held string `json:"held,omitempty"`
	// Loaded is the round in which each slow missile weapon can next shoot.
	Loaded map[string]int `json:"loaded,omitempty"`
	// Exerted counts the rounds of fighting since the last roll against fatigue. Moved says whether any went into moving.
	Exerted int  `json:"exerted,omitempty"`
	Moved   bool `json:"moved,omitempty"`
	// CastFrom is when the declared spell was begun. CastAt is when it goes off, once the round has worked that out.
	CastFrom core.Moment `json:"cast_from,omitempty"`
	CastAt   core.Moment `json:"cast_at,omitempty"`
	Round    tally       `json:"tally,omitzero"`
	// HeedsFrom is the round from which a commanded combatant follows their latest order.
	HeedsFrom int `json:"heeds_from,omitempty"`
	// Pending is the magic that waits for a strike rank, and takes no action.
	Pending []pending `json:"coming,omitempty"`
	// Violated is set once the GM has heard of a blow at someone whom nobody should attack.
	Violated bool `json:"violated,omitempty"`

	// stances are those that a rehearsal has worked out, and kept is the one last used.
	stances map[stanceKey]*stance
	kept    *stance
}

// A tally is what a combatant has done in this round.
type tally struct {
	// Attacks, Defences and Others each took an action. Swings also counts the free blows.
	Attacks  int `json:"attacks,omitempty"`
	Defences int `json:"defences,omitempty"`
	Others   int `json:"others,omitempty"`
	Swings   int `json:"swings,omitempty"`
	// StruckOn is the strike rank of the last attack, and Walked how many ranks went into moving.
	StruckOn int `json:"struck_on,omitempty"`
	Walked   int `json:"walked,omitempty"`
	// Cast means that a spell has taken an action. CastOn is the strike rank on which it went off, after which an attack can follow.
	Cast   bool `json:"cast,omitempty"`
	CastOn int  `json:"cast_on,omitempty"`
	// Directed means that a thing which the combatant moves by magic has struck.
	Directed bool `json:"directed,omitempty"`
	// Diverted means that its blow took the place of their own attack.
	Diverted bool `json:"diverted,omitempty"`
	// Revealed means that the combatant is invisible but in plain sight, and Melee that they have struck or been struck at close quarters.
	Revealed bool `json:"revealed,omitempty"`
	Melee    bool `json:"melee,omitempty"`
}

func (Rules) NewState() table.CombatState { return &State{} }

func (*State) Unable(combatant *table.Combatant) string {
	s := sheet.Of(combatant)
	if s.Down {
		return cmp.Or(s.Incapacity(), "down")
	}
	return s.Incapacity()
}

// A fighter is a combatant with the game's own view of them.
type fighter struct {
	*table.Combatant
	*State
	sheet *sheet.Sheet
}

func fighterOf(combatant *table.Combatant) fighter {
	return fighter{Combatant: combatant, State: combatant.State.(*State), sheet: sheet.Of(combatant)}
}

func (f fighter) unable() string { return f.Unable(f.Combatant) }

// actionsLeft counts those not yet used. A spell under way has one.
func (f fighter) actionsLeft() int {
	pace := f.pace()
	left := pace.actions - f.Round.Attacks*pace.attack - f.Round.Defences*pace.defence - f.Round.Others
	if f.Round.Cast {
		left--
	}
	return max(0, left)
}

// A pace is the actions that someone has in a round, and how many an attack and a defence take.
type pace struct{ actions, attack, defence int }

func (f fighter) findPace() pace {
	cost := func(deed string) int { return 1 + max(0, f.sheet.Modifiers(deed).Sum(core.Effort)) }
	actions := actionsInRound + f.sheet.Modifiers().Sum(table.OnActions)
	return pace{actions: actions, attack: cost(core.Attacking), defence: cost(core.Parrying)}
}

// CheckAction refuses someone in a fight who cannot take another action this round.
func CheckAction(combatant *table.Combatant) error {
	if !combatant.InFight() {
		return nil
	}
	return fighterOf(combatant).allow("act")
}

// Spend takes an action of someone in a fight for something other than a blow or a spell, or refuses to.
func Spend(combatant *table.Combatant) error {
	f := fighterOf(combatant)
	if err := f.allow("act"); err != nil {
		return err
	}
	f.Round.Others++
	return nil
}
