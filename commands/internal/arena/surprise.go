package arena

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// These options decide who is surprised, also among those who come with a saved encounter.
var (
	SideOption = &commands.Option{
		Name: "side", Description: "Which side they fight on", Choices: []string{string(table.Party), string(table.Foes)},
	}
	SurpriseOption = &commands.Option{
		Name: "surprise", Description: "This round they lose one action, both, or even their parry; or they ambush the other side",
		Choices: []string{string(table.WrongFooted), string(table.Surprised), string(table.Unaware), Ambush, table.None},
	}
)

// Ambush is the choice of SurpriseOption that surprises the other side.
const Ambush = "ambush"

// Sides are both sides, in the order in which they are dealt with.
var Sides = []table.Side{table.Foes, table.Party}

// CatchSide surprises a side: those who are on it, and those who join it in this round.
func (a *Arena) CatchSide(side table.Side, degree table.Surprise) error {
	a.Catch(side, degree)
	return a.Startle(a.Enemies(side.Other()), degree)
}

// Startle surprises some combatants, and not the rest of their side.
func (a *Arena) Startle(combatants []*table.Combatant, degree table.Surprise) error {
	for _, each := range combatants {
		if err := a.Rules.Surprise(a.Fight, each, degree); err != nil {
			return err
		}
	}
	return nil
}

// ShareSurprise gives newcomers to a side its surprise, in place of that of a side which they have left.
func (a *Arena) ShareSurprise(newcomers []*table.Combatant) error {
	for _, side := range Sides {
		degree := a.SurpriseOf(side)
		if degree == "" && (a.SurpriseOf(side.Other()) == "" || !a.c.Has(SideOption)) {
			continue
		}
		if err := a.Startle(table.OnSide(newcomers, side), cmp.Or(degree, table.None)); err != nil {
			return err
		}
	}
	return nil
}
