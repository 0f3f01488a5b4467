package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/heal"
	"lawspeaker/commands/records"
	"lawspeaker/rules/table"
)

const endName = "combat end"

var episodeOption = &commands.Option{Name: "episode", Description: "False keeps the episode going, for a second wave", Type: commands.Flag}

var endCommand = &commands.Command{
	Name: endName, Description: "End the fight and its episode, rolling the injuries of those who are down", Example: "/combat end",
	Options: []*commands.Option{episodeOption, fightOption}, Access: commands.GMs, Mode: commands.Plays, Run: commands.With(load, (*encounter).runEnd),
}

var removeCommand = &commands.Command{
	Name: "combat remove", Description: "Take someone out of the fight; a player, only their own character", Example: "/combat remove who:Ork 2",
	Options: []*commands.Option{whoOption}, Access: commands.Players, Mode: commands.Plays, Run: commands.With(load, (*encounter).runRemove),
}

func (e *encounter) runEnd() (commands.Reply, error) {
	var account table.Account
	account.Announce("The fight ends in round %d.", e.Round)
	records.Fights.Delete(e.c.Tx, e.c.Channel)
	resolutions.Delete(e.c.Tx, e.c.Channel)
	if e.Ascended {
		e.c.SetLegendary(false)
	}
	fought := slices.Clone(e.Combatants)
	e.dismiss(fought)
	e.ID, e.Round = 0, 0
	if !e.c.Flag(episodeOption, true) {
		heal.KeepEpisode(e.c, fought)
		account.Say("The episode goes on: spells stay up, and whoever is down stays down. /session episode ends it.")
		return e.Report(account), nil
	}
	ending, buttons := heal.EndEpisode(e.c, e.Scene, fought)
	return e.Report(append(account, ending...)).With(buttons...), nil
}

func (e *encounter) runRemove() (commands.Reply, error) {
	leavers, err := e.fighters(e.c.Text(whoOption))
	if err != nil {
		return commands.Reply{}, err
	}
	awaited := e.awaitedUsers()
	e.dismiss(leavers)
	if len(inSight(leavers)) == 0 {
		return e.withCall(e.tell(leavers, nil, does(leavers, "leave")+" the fight."), awaited)
	}
	account := table.Account{{Text: list(leavers) + " left the fight.", Outcome: true}}
	injuries, buttons := heal.Leave(e.c, e.Scene, leavers)
	reply := e.Report(append(account, injuries...)).With(buttons...)
	e.callOn(&reply, awaited)
	return reply, nil
}

func (e *encounter) dismiss(leavers []*table.Combatant) {
	for _, leaver := range leavers {
		leaver.Effects().Remove(lastsRounds)
		e.Dismiss(leaver)
	}
}
