package combat

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/records"
	"lawspeaker/rules/table"
)

const endName = "combat end"

var endCommand = &commands.Command{
	Name: endName, Description: "End the fight, and roll the injuries of the characters who are down", Example: "/combat end",
	Options: []*commands.Option{fightOption}, Access: commands.GMs, Mode: commands.Plays, Run: runEnd,
}

var whoOption = &commands.Option{Name: "who", Description: "Who leaves", Required: true, Suggest: actorOption.Suggest}

var removeCommand = &commands.Command{
	Name: "combat remove", Description: "Take someone out of the fight; a player, only their own character", Example: "/combat remove who:Ork 2",
	Options: []*commands.Option{whoOption}, Access: commands.Players, Mode: commands.Plays, Run: runRemove,
}

func runEnd(c *commands.Context) (commands.Reply, error) {
	e, err := load(c)
	if err != nil {
		return commands.Reply{}, err
	}
	records.Fights.Delete(c.Tx, c.Channel)
	return e.dismiss(markup.Boldf("The fight ends in round %d.", e.Round), e.Combatants...), nil
}

func runRemove(c *commands.Context) (commands.Reply, error) {
	e, err := load(c)
	if err != nil {
		return commands.Reply{}, err
	}
	leaver, err := e.findControlled(c.Text(whoOption))
	if err != nil {
		return commands.Reply{}, err
	}
	awaited := e.awaitedUsers()
	reply := e.dismiss(markup.Bold(leaver.Name)+" leaves the fight.", leaver)
	e.Remove(leaver)
	e.callOn(&reply, awaited)
	return reply, nil
}

// dismiss takes combatants off the record. A character who is down leaves with an injury.
func (e *encounter) dismiss(headline string, leavers ...*table.Combatant) commands.Reply {
	public, full := []string{headline}, []string{headline}
	for _, leaver := range leavers {
		records.Combatants.Delete(e.c.Tx, e.key(leaver))
		if !leaver.Down || leaver.Character == nil {
			continue
		}
		injury := e.rules.Injure(leaver, e.c.Dice)
		character.Save(e.c, leaver.Character)
		line := leaver.Name + " is " + markup.Bold(injury.Condition)
		detailed := commands.Dotted(line, strings.Join(injury.Steps, " · "))
		if leaver.Side == table.Party {
			line = detailed
		}
		public, full = append(public, line), append(full, detailed)
	}
	return e.tell(commands.Lines(public...), commands.Lines(full...))
}
