package combat

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var readyCommand = &commands.Command{
	Name: arena.ReadyName, Description: "Let this round go on with your standing orders",
	Example: "/combat ready say:I hold the line",
	Options: []*commands.Option{sayOption, arena.FightOption, arena.StepOption},
	Access:  commands.Players, Mode: commands.Plays, Run: commands.With(load, (*encounter).runReady),
}

func (e *encounter) runReady() (commands.Reply, error) {
	own := table.Filter(e.Combatants, func(c *table.Combatant) bool { return e.RollsFor(c) && !c.ActsUnasked() && isAble(c) })
	waiting := table.Filter(own, func(c *table.Combatant) bool { return !c.Ready })
	switch {
	case len(own) == 0:
		return commands.Reply{}, refusal.Newf("You have nobody standing in this fight. Use /combat join.")
	case len(waiting) == 0 && !e.c.Has(sayOption):
		return commands.Reply{}, refusal.Newf("You are already ready for round %d.", e.Round)
	}
	awaited := e.AwaitedUsers()
	var lines []string
	for _, each := range own {
		each.Ready = true
		if each.Order.Undecided() && !e.Unattended(each) {
			each.Order.Action, each.Order.Assumed = table.Defend, false
		}
		lines = append(lines, markup.Bold(each.Name)+" is ready to "+cmp.Or(e.describeDeed(each), "fight")+".")
	}
	e.Stir()
	reply := e.tell(own, own, commands.Lines(lines...), quoted(e.c.Text(sayOption)))
	e.CallOn(&reply, awaited)
	return reply, nil
}
