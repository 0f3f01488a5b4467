package combat

import (
	"fmt"

	"lawspeaker/commands/internal/arena"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// surprise applies the option of that name to some who have just been placed.
func (e *encounter) surprise(combatants []*table.Combatant) error {
	degree := table.Surprise(e.c.Text(arena.SurpriseOption))
	switch {
	case degree == "" && e.c.Has(arena.SideOption):
		return e.ShareSurprise(combatants)
	case degree == "":
		return nil
	case !e.Fighting():
		return refusal.Newf(
			"Surprise belongs to one round of a fight. Give it with /combat load, or with /combat set once they are in one.")
	case degree == arena.Ambush && len(table.OnSide(combatants, table.Foes)) > 0:
		return e.CatchSide(table.Party, table.Unaware)
	case degree == arena.Ambush:
		return e.CatchSide(table.Foes, table.Unaware)
	}
	for _, side := range arena.Sides {
		if e.namesWhole(side) {
			e.Catch(side, degree)
		}
	}
	return e.Startle(combatants, degree)
}

// namesWhole reports whether the command speaks of a side, and not only of those who are on it so far.
func (e *encounter) namesWhole(side table.Side) bool {
	who := names.Split(e.c.Text(whoOption))
	_, named := names.Exact(string(side), who)
	_, all := names.Exact(everyone, who)
	return named || all || (side == table.Party && e.c.Flag(everyoneOption, false))
}

// surpriseArrivals gives arrivals their side's surprise, unless the command gave them their own.
// It returns what the table should hear.
func (e *encounter) surpriseArrivals(arrivals []*table.Combatant) (note string, err error) {
	if e.c.Text(arena.SurpriseOption) == arena.Ambush {
		return "It is an ambush: the other side can do nothing this round.", nil
	}
	if e.c.Has(arena.SurpriseOption) {
		return "", nil
	}
	for _, side := range arena.Sides {
		// An ambush by the hidden is not yet the table's to know.
		if degree := e.SurpriseOf(side); degree != "" && len(table.InSight(e.Enemies(side))) > 0 {
			note = fmt.Sprintf("Whoever is with the %s is %s this round.", side, degree)
		}
	}
	return note, e.ShareSurprise(arrivals)
}
