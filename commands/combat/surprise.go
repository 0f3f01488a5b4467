package combat

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var sides = []table.Side{table.Foes, table.Party}

func onSide(all []*table.Combatant, side table.Side) []*table.Combatant {
	return keep(all, func(c *table.Combatant) bool { return c.Side == side })
}

// surprise applies the option of that name to some who have just been placed.
func (e *encounter) surprise(combatants []*table.Combatant) error {
	degree := table.Surprise(e.c.Text(surpriseOption))
	switch {
	case degree == "" && e.c.Has(sideOption):
		return e.shareSurprise(combatants)
	case degree == "":
		return nil
	case !e.Fighting():
		return refusal.Newf("Surprise belongs to one round of a fight. Give it with /combat load, or with /combat set once they are in one.")
	case degree == ambush && len(onSide(combatants, table.Foes)) > 0:
		return e.catchSide(table.Party, table.Unaware)
	case degree == ambush:
		return e.catchSide(table.Foes, table.Unaware)
	}
	for _, side := range sides {
		if e.namesWhole(side) {
			e.Catch(side, degree)
		}
	}
	return e.startle(combatants, degree)
}

// namesWhole reports whether the command speaks of a side, and not only of those who are on it so far.
func (e *encounter) namesWhole(side table.Side) bool {
	who := names.Split(e.c.Text(whoOption))
	_, named := names.Exact(string(side), who)
	_, all := names.Exact(everyone, who)
	return named || all || (side == table.Party && e.c.Flag(everyoneOption, false))
}

// catchSide surprises a side: those who are on it, and those who join it in this round.
func (e *encounter) catchSide(side table.Side, degree table.Surprise) error {
	e.Catch(side, degree)
	return e.startle(e.Enemies(side.Other()), degree)
}

func (e *encounter) startle(combatants []*table.Combatant, degree table.Surprise) error {
	for _, each := range combatants {
		if err := e.rules.Surprise(e.Fight, each, degree); err != nil {
			return err
		}
	}
	return nil
}

// shareSurprise gives newcomers to a side its surprise, in place of that of a side which they have left.
func (e *encounter) shareSurprise(newcomers []*table.Combatant) error {
	for _, side := range sides {
		degree := e.SurpriseOf(side)
		if degree == "" && (e.SurpriseOf(side.Other()) == "" || !e.c.Has(sideOption)) {
			continue
		}
		if err := e.startle(onSide(newcomers, side), cmp.Or(degree, table.None)); err != nil {
			return err
		}
	}
	return nil
}

// surpriseArrivals is shareSurprise for those who were given none of their own. It returns what the table should hear.
func (e *encounter) surpriseArrivals(arrivals []*table.Combatant) (note string, err error) {
	if e.c.Text(surpriseOption) == ambush {
		return "It is an ambush: the other side can do nothing this round.", nil
	}
	if e.c.Has(surpriseOption) {
		return "", nil
	}
	for _, side := range sides {
		// An ambush by the hidden is not yet the table's to know.
		if degree := e.SurpriseOf(side); degree != "" && len(table.InSight(e.Enemies(side))) > 0 {
			note = fmt.Sprintf("Whoever is with the %s is %s this round.", side, degree)
		}
	}
	return note, e.shareSurprise(arrivals)
}
