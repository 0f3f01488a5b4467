package combat

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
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
	e.ID = 0
	return e.dismiss(fmt.Sprintf("The fight ends in round %d.", e.Round), e.Combatants...), nil
}

func runRemove(c *commands.Context) (commands.Reply, error) {
	e, err := load(c)
	if err != nil {
		return commands.Reply{}, err
	}
	leaver, err := e.FindControlled(c.Text(whoOption))
	if err != nil {
		return commands.Reply{}, err
	}
	awaited := e.awaitedUsers()
	reply := e.dismiss(leaver.Name+" leaves the fight.", leaver)
	e.Remove(leaver)
	e.callOn(&reply, awaited)
	return reply, nil
}

// dismiss takes combatants off the record. A character who is down leaves with an injury.
func (e *encounter) dismiss(headline string, leavers ...*table.Combatant) commands.Reply {
	account := table.Account{{Text: headline, Outcome: true}}
	for _, leaver := range slices.Clone(leavers) {
		if e.Dismiss(leaver); leaver.Down() && leaver.Character != nil {
			injury := e.rules.Injure(leaver, e.c.Dice)
			account.Figured(leaver, leaver.Name+" is "+injury.Condition, strings.Join(injury.Steps, " · "))
		}
	}
	return e.Report(account)
}
