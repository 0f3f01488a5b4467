// Package procedures holds the skills of chapter I that take more than one roll: Rhetoric, Interrogation and Herbalism.
package procedures

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// A Side is a roll that someone may have to make. Who is nil for a bare level.
type Side struct {
	Who *table.Combatant
	table.Attempt
}

// A telling collects the rolls of a procedure, to follow its outcome.
type telling struct {
	table.Account
	source dice.Source
}

// roll draws for a side. Role stands in for the name of one who has none.
func (t *telling) roll(side Side, role string) table.Roll {
	roll := skills.Roll(side.Attempt, t.source)
	step := table.Step{Who: side.Who, Roll: &roll}
	if side.Who == nil {
		step.Text = role
	}
	t.Account = append(t.Account, step)
	return roll
}

// prevails reports whether a roll succeeds and beats its opposition, if it has any.
func (t *telling) prevails(roll table.Roll, opposition *Side) bool {
	if opposition == nil {
		return roll.Succeeded()
	}
	return roll.Beats(t.roll(*opposition, "Opposition"))
}

// under returns the account with its outcome first.
func (t *telling) under(outcome string) table.Account {
	return append(table.Account{{Text: outcome, Outcome: true}}, t.Account...)
}
