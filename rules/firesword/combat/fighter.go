// Package combat is chapter III of Fire and Sword: rounds and blows.
package combat

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const actionsPerRound = 2

// What a Forbid can be on, and the tags of rolls in a fight.
const (
	attacking    = "attack"
	shooting     = "missile"
	parrying     = "parry"
	moving       = "move"
	advancing    = "advance"
	spellcasting = "cast"
)

// Rules is the game's table.Combat.
type Rules struct {
	Homebrew *table.Homebrew
	// Chapters resolve the phases of spirits and of magic.
	Chapters []table.Hooks
}

// state is the game's table.CombatState.
type state struct {
	Round tally `json:"round,omitzero"`
	// Moved, Ran and Engaged are the last round's.
	Ran     bool `json:"ran,omitempty"`
	Moved   bool `json:"moved,omitempty"`
	Engaged bool `json:"engaged,omitempty"`
	// Lost are the weapons, and any shield, that lie out of reach for the rest of the fight.
	Lost []string `json:"lost,omitempty"`
	// Coming are effects that last the whole of the next round.
	Coming table.Effects `json:"coming,omitempty"`
	// Faced are the ids of those whose aura they have met.
	Faced []int `json:"faced,omitempty"`
	// Provokers are the ids of those who have attacked them, kept only while that matters to their own attacks.
	Provokers []int `json:"provokers,omitempty"`
	// KeptUp counts the rounds spent on an assault that takes several.
	KeptUp int `json:"kept_up,omitempty"`
	// Held is the weapon that they last struck with.
	Held string `json:"held,omitempty"`

	rehearsed *kit
}

// A tally is what a combatant has done and suffered this round.
type tally struct {
	// Attacks, Parries and Spent each count actions. Swings counts blows, free ones too.
	Attacks int `json:"attacks,omitempty"`
	Parries int `json:"parries,omitempty"`
	Spent   int `json:"spent,omitempty"`
	Swings  int `json:"swings,omitempty"`

	// Cast is set once a spell of theirs has gone off.
	Cast  bool `json:"cast,omitempty"`
	Moved bool `json:"moved,omitempty"`
	// Ran is set once they have gone further on foot than one action carries them.
	Ran bool `json:"ran,omitempty"`
	// Melee are the ids of those with whom they have traded blows, and ShotAt of the last whom they shot at.
	Melee  []int `json:"melee,omitempty"`
	ShotAt int   `json:"shot_at,omitempty"`
	// BothHands is a two-handed weapon that they have struck with in place of the declared one.
	BothHands string `json:"both_hands,omitempty"`
	// Spread is a parry that meets every further attack.
	Spread *spreadParry `json:"spread,omitempty"`
	// DroppedAt is the step of the blow that dropped them, or 0.
	DroppedAt int `json:"dropped_at,omitempty"`
}

func (Rules) NewState() table.CombatState { return &state{} }

func (*state) Unable(combatant *table.Combatant) string { return unable(sheet.Of(combatant)) }

func unable(s *sheet.Sheet) string {
	if s.Down {
		return "down"
	}
	return s.Unfit()
}

// A fighter is a combatant as this game sees them.
type fighter struct {
	*table.Combatant
	*state
	sheet  *sheet.Sheet
	looked *kit
}

func fighterOf(combatant *table.Combatant) *fighter {
	return &fighter{Combatant: combatant, state: combatant.State.(*state), sheet: sheet.Of(combatant)}
}

func (f *fighter) unable() string { return unable(f.sheet) }

// forbidden names what keeps the fighter from doing something, if anything does.
func (f *fighter) forbidden(deed ...string) string {
	reason, _ := f.sheet.Influences().BearingOn(table.Forbid, deed...).Find(table.Forbid)
	return reason.Name
}

func (f *fighter) sum(aspect table.Aspect, tags ...string) int {
	return f.sheet.Influences().BearingOn(aspect, tags...).Sum(aspect)
}

func (f *fighter) actions() int {
	actions := max(0, actionsPerRound+f.sum(table.OnActions))
	if len(f.sheet.Features) > 0 && f.sheet.Modifiers().Has(creatures.DoublesActions) {
		return 2 * actions
	}
	return actions
}

// actionsLeft leaves out the one that a declared spell or other deed will take.
func (f *fighter) actionsLeft() int {
	left := f.actions() - f.Round.Attacks - f.Round.Parries - f.Round.Spent
	if f.Casting != nil {
		left -= f.Casting.Count()
	} else if f.Order.Action == table.Other {
		left--
	}
	return max(0, left)
}

// attacksDeclared is all of the fighter's actions, or all but one.
func (f *fighter) attacksDeclared() int {
	switch {
	case (f.Casting != nil && !f.Casting.AndAttack) || !f.Order.Action.Attacks():
		return 0
	case f.Order.Action == table.AttackTwice:
		return f.actions()
	default:
		return max(1, f.actions()-1)
	}
}

func (Rules) Status(combatant *table.Combatant) (status []string) {
	f := fighterOf(combatant)
	mending := slices.IndexFunc(f.sheet.Effects, func(e table.Effect) bool { return strings.HasPrefix(e.Name, sheet.Still) })
	if mending >= 0 && !f.sheet.Condition.WorseThan(sheet.WalkingWounded) {
		status = append(status, f.sheet.Effects[mending].Name)
	} else if f.sheet.Condition.WorseThan(sheet.Healthy) {
		status = append(status, string(f.sheet.Condition))
	}
	if len(f.Lost) > 0 {
		status = append(status, "lost "+strings.Join(f.Lost, ", "))
	}
	switch left := f.actionsLeft(); {
	case f.Round.Attacks+f.Round.Parries+f.Round.Spent == 0:
	case left == 0:
		status = append(status, "no actions left")
	default:
		status = append(status, prose.Count(left, "action")+" left")
	}
	return status
}

func (Rules) Figures(combatant *table.Combatant) []string {
	f := fighterOf(combatant)
	weapon, kind := f.wielded(), f.sheet.Kind()
	attack := fmt.Sprintf("%s %d", weapon.Name, f.sheet.Ability(f.attackSkill(weapon)).Level)
	figures := []string{attack + prose.If(weapon.Die > 0, " ("+weapon.Damage()+")")}
	if guard, has := f.guard(); has {
		figures = append(figures, fmt.Sprintf("%s %d", guard.skill, f.sheet.Ability(guard.skill).Level))
	}
	figures = append(figures, fmt.Sprintf("armor %d", kind.Hide+f.sheet.Armor.Points(false)),
		fmt.Sprintf("POW %d", f.sheet.Characteristics[table.Power]))
	if size := f.sheet.Size(); size != "" {
		figures = append(figures, string(size))
	}
	if f.sheet.HitPoints > 0 {
		figures = append(figures, fmt.Sprintf("%d hit points", f.sheet.HitPoints))
	} else if kind.HitPoints > 0 && !f.sheet.Down {
		figures = append(figures, fmt.Sprintf("%d hit points, which no rule uses", kind.HitPoints))
	}
	return slices.Concat(figures, prose.Given(f.overload()), f.sheet.Features)
}
