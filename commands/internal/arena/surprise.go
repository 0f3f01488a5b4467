package arena

import (
	"cmp"

	"lawspeaker/rules/table"
)

var Sides = []table.Side{table.Foes, table.Party}

func OnSide(all []*table.Combatant, side table.Side) []*table.Combatant {
	return Keep(all, func(c *table.Combatant) bool { return c.Side == side })
}

// CatchSide surprises a side: those who are on it, and those who join it in this round.
func (e *Arena) CatchSide(side table.Side, degree table.Surprise) error {
	e.Catch(side, degree)
	return e.Startle(e.Enemies(side.Other()), degree)
}

func (e *Arena) Startle(combatants []*table.Combatant, degree table.Surprise) error {
	for _, each := range combatants {
		if err := e.Rules.Surprise(e.Fight, each, degree); err != nil {
			return err
		}
	}
	return nil
}

// ShareSurprise gives newcomers to a side its surprise, in place of that of a side which they have left.
func (e *Arena) ShareSurprise(newcomers []*table.Combatant) error {
	for _, side := range Sides {
		degree := e.SurpriseOf(side)
		if degree == "" && (e.SurpriseOf(side.Other()) == "" || !e.c.Has(SideOption)) {
			continue
		}
		if err := e.Startle(OnSide(newcomers, side), cmp.Or(degree, table.None)); err != nil {
			return err
		}
	}
	return nil
}
