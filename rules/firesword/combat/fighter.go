// Package combat is chapter III of Fire and Sword: rounds, blows and injuries.
package combat

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/bestiary"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const actionsPerRound = 2

// Rules is the game's table.Combat.
type Rules struct{ Homebrew *table.Homebrew }

// state is the game's table.CombatState.
type state struct {
	Round tally `json:"round,omitzero"`
}

// A tally is what a combatant has done and suffered this round.
type tally struct {
	Attacks int `json:"attacks,omitempty"`
	Parries int `json:"parries,omitempty"`
	// DroppedAt is the step of the blow that dropped them, or 0.
	DroppedAt int `json:"dropped_at,omitempty"`
}

func (s *state) actionsLeft() int { return actionsPerRound - s.Round.Attacks - s.Round.Parries }

// Status implements table.CombatState.
func (s *state) Status(combatant *table.Combatant) []string {
	var status []string
	if p := sheet.Of(combatant); p.Condition != sheet.Healthy {
		status = append(status, string(p.Condition))
	}
	if left := s.actionsLeft(); left < actionsPerRound {
		status = append(status, [...]string{"no actions left", "1 action left"}[left])
	}
	return status
}

// A guard is how a fighter meets a blow.
type guard struct {
	skill  table.Ability
	shield gear.Shield
	slight bool
}

// A fighter is a combatant as this game sees them.
type fighter struct {
	*table.Combatant
	*state
	person
}

func fighterOf(combatant *table.Combatant) fighter {
	return fighter{combatant, combatant.State.(*state), person{sheet.Of(combatant)}}
}

// Creatures implements table.Combat.
func (r Rules) Creatures() []string { return bestiary.Creatures.Names(r.Homebrew) }

// NewCreature implements table.Combat.
func (r Rules) NewCreature(name string, skill int) table.Sheet {
	kind, _ := bestiary.Creatures.Get(r.Homebrew, name)
	if skill > 0 {
		kind.Skill, kind.Parry = bestiary.Range{skill}, bestiary.Range{skill}
	}
	s, _ := sheet.Spawn(r.Homebrew, kind, nil)
	return s
}

// NewState implements table.Combat.
func (Rules) NewState() table.CombatState { return &state{} }

// Weapons implements table.Combat.
func (Rules) Weapons(combatant *table.Combatant) []string {
	f := fighterOf(combatant)
	all := []string{f.wielded().Name}
	for _, weapon := range f.weapons() {
		if !slices.Contains(all, weapon.Name) {
			all = append(all, weapon.Name)
		}
	}
	return all
}

// wielded is the declared weapon. Failing that it is the first for melee, or else simply the first.
func (f fighter) wielded() gear.Weapon {
	all := f.weapons()
	declared := slices.IndexFunc(all, func(w gear.Weapon) bool { return w.Name == f.Order.Weapon })
	if declared >= 0 {
		return all[declared]
	}
	return all[max(0, slices.IndexFunc(all, func(w gear.Weapon) bool { return !w.IsMissile() && w.Name != gear.Unarmed }))]
}

// weapon returns the one that query means, or the one in hand for an empty query.
func (f fighter) weapon(query string) (gear.Weapon, error) {
	if strings.TrimSpace(query) == "" {
		return f.wielded(), nil
	}
	name, err := names.Match("weapon of "+f.Combatant.Name+"'s", query, Rules{}.Weapons(f.Combatant))
	if err != nil {
		return gear.Weapon{}, err
	}
	all := f.weapons()
	return all[slices.IndexFunc(all, func(w gear.Weapon) bool { return w.Name == name })], nil
}
