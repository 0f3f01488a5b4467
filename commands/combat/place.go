package combat

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const backRank = "back"

// These say where and how a combatant stands, as they arrive or later.
var (
	rankOption = &commands.Option{
		Name: "rank", Description: "The rank to stand in; melee keeps to the front", Choices: []string{"front", backRank},
	}
	mountOption = &commands.Option{
		Name: "mount", Description: "What they ride, or none",
		Suggest: suggestFrom(func(e *encounter) []string { return e.Rules.Mounts() }),
	}
	hiddenOption = &commands.Option{
		Name: "hidden", Description: "Keep them from the players until they strike", Type: commands.Flag, Secrecy: commands.Secret,
	}
	groupOption    = &commands.Option{Name: "group", Description: "A group, to give orders to as one; or none", Max: names.MaxLength}
	distanceOption = &commands.Option{
		Name: "distance", Description: "How many paces they are from the melee", Type: commands.Number, Max: 1000,
	}
	gmPlacings = []*commands.Option{arena.SideOption, hiddenOption, arena.SurpriseOption, distanceOption, groupOption, tacticOption}
	placings   = append([]*commands.Option{rankOption, mountOption}, gmPlacings...)
)

// place applies whichever of the placings were given.
func (e *encounter) place(combatants []*table.Combatant) (err error) {
	c := e.c
	if err := c.Reserve(gmPlacings...); err != nil {
		return err
	}
	mount := ""
	if query := c.TextOrNone(mountOption); query != "" {
		if mount, err = e.Rules.Mount(query); err != nil {
			return err
		}
	}
	for _, each := range combatants {
		commands.SetIfGiven(c, arena.SideOption, &each.Side, table.Side(c.Text(arena.SideOption)))
		commands.SetIfGiven(c, rankOption, &each.Back, c.Text(rankOption) == backRank)
		commands.SetIfGiven(c, mountOption, &each.Mount, mount)
		commands.SetIfGiven(c, hiddenOption, &each.Hidden, c.Flag(hiddenOption, false))
		commands.SetIfGiven(c, groupOption, &each.Group, c.TextOrNone(groupOption))
		commands.SetIfGiven(c, distanceOption, &each.Position, -each.Side.Ahead()*c.Number(distanceOption, 0))
		if c.Has(tacticOption) {
			setTactic(each, table.Tactic(c.Text(tacticOption)))
		}
	}
	if err := e.checkRetreat(combatants...); err != nil && c.Text(rankOption) == backRank {
		return err
	}
	if e.Fighting() {
		e.Sight()
	}
	return e.surprise(combatants)
}

// admit has a combatant join, in the rank that suits them.
func (e *encounter) admit(combatant *table.Combatant, oneOfSeveral bool) error {
	combatant.Back = e.Rules.StandsBack(combatant)
	return e.Join(combatant, oneOfSeveral)
}

// welcome places and announces the newest combatants, from e.Combatants[first] on.
func (e *encounter) welcome(first int) (commands.Reply, error) {
	arrivals := e.Combatants[first:]
	if err := e.place(arrivals); err != nil {
		return commands.Reply{}, err
	}
	notes, err := e.surpriseArrivals(arrivals)
	if err != nil {
		return commands.Reply{}, err
	}
	if own := arrivals[0].Own; own != nil && own.SheetFeatures().Missing != nil {
		notes = commands.Lines(notes, commands.Lines(own.SheetFeatures().Missing(own)...))
	}
	if settle := e.c.Game.Features().AfterArrivals; settle != nil {
		settle(e.Fight)
	}
	e.Stir()
	reply := e.tell(arrivals, arrivals, describeArrivals(arrivals), notes)
	e.UpdateChronicle(0)
	return reply, nil
}

// describeArrivals has a line for each side, and tells of the hidden only if all are.
func describeArrivals(arrivals []*table.Combatant) (text string) {
	if seen := table.InSight(arrivals); len(seen) > 0 {
		arrivals = seen
	}
	for _, side := range arena.Sides {
		if joiners := table.OnSide(arrivals, side); len(joiners) > 0 {
			text = commands.Lines(text, does(joiners, "join")+" the "+string(side)+".")
		}
	}
	return text
}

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

// butTheWarned names those of the party whom an ambush by foes has not caught.
func (e *encounter) butTheWarned(arrivals []*table.Combatant) string {
	warned := table.Filter(table.InSight(table.OnSide(e.Combatants, table.Party)), func(who *table.Combatant) bool {
		return who.Sheet().Influences().Bearing().Has(table.Alert)
	})
	if len(warned) == 0 || len(table.OnSide(arrivals, table.Foes)) == 0 {
		return ""
	}
	return ", but for " + strings.Join(prose.Each(warned, func(who *table.Combatant) string { return who.Name }), " and ")
}

// surpriseArrivals gives arrivals their side's surprise, unless the command gave them their own.
// It returns what the table should hear.
func (e *encounter) surpriseArrivals(arrivals []*table.Combatant) (note string, err error) {
	if e.c.Text(arena.SurpriseOption) == arena.Ambush {
		return "It is an ambush: the other side can do nothing this round" + e.butTheWarned(arrivals) + ".", nil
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
