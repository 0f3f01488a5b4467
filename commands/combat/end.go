package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var episodeOption = &commands.Option{Name: "episode", Description: "False keeps the episode going, for a second wave", Type: commands.Flag}

var endCommand = &commands.Command{
	Name: arena.EndName, Description: "End the fight and its episode, rolling the injuries of those who are down", Example: "/combat end",
	Options: []*commands.Option{episodeOption, arena.FightOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.Once(arena.FightOption, commands.With(load, (*encounter).runEnd)),
}

var removeCommand = &commands.Command{
	Name: "combat remove", Description: "Take someone out of the fight; a player, only their own character",
	Example: "/combat remove who:Ork 2", Options: []*commands.Option{whoOption},
	Access: commands.Players, Mode: commands.Plays, Run: commands.With(open, (*encounter).runRemove),
}

func (e *encounter) runEnd() (commands.Reply, error) {
	var account table.Account
	account.Announce("The fight ends in round %d.", e.Round)
	account.Add(table.SettleFight(e.Rules, e.Fight, e.c.Dice))
	if quitters := describeQuitters(e.Combatants); quitters != "" {
		account.Say("%s", quitters)
	}
	found := e.lootButtons()
	e.UpdateChronicle(e.Round)
	records.Fights.Delete(e.c.Tx, e.c.Channel)
	resolutions.Delete(e.c.Tx, e.c.Channel)
	if e.Ascended {
		e.c.SetLegendary(false)
	}
	fought := slices.Clone(e.Combatants)
	e.dismiss(fought)
	e.ID, e.Round = 0, 0
	if !e.c.Flag(episodeOption, true) {
		ward.KeepEpisode(e.c, fought)
		account.Say("The episode goes on: spells stay up, and whoever is down stays down. /session episode ends it.")
		return e.Report(account).With(found...), nil
	}
	ending, buttons := ward.EndEpisode(e.c, e.Scene, fought)
	return e.Report(append(account, ending...)).With(buttons...).With(found...), nil
}

func (e *encounter) runRemove() (commands.Reply, error) {
	query := e.c.Text(whoOption)
	if who, err := e.Find(query); err == nil && who.FightsElsewhere() && len(e.members(query)) == 0 {
		return e.recall(who.Character)
	}
	if !e.Fighting() {
		return commands.Reply{}, errNoFight
	}
	leavers, err := e.fighters(query)
	if err != nil {
		return commands.Reply{}, err
	}
	if err := e.checkRetreat(leavers...); err != nil && !e.c.IsGM() {
		return commands.Reply{}, err
	}
	awaited := e.AwaitedUsers()
	return e.withCall(e.seeOff(leavers, "the fight"), awaited)
}

// recall takes a character out of another channel's fight. That channel may be gone.
func (e *encounter) recall(person *table.Character) (commands.Reply, error) {
	channel, found := ward.Fighters(e.c)[person.ID]
	if !found {
		return commands.Reply{}, refusal.Newf(
			"%s's fight waits for a channel. The GM goes on with it by /campaign import, without a file.", person.Name())
	}
	e.Scene = scene.LoadAt(e.c, channel)
	leavers := []*table.Combatant{e.Of(person)}
	if err := e.CheckFighter(leavers[0]); err != nil {
		return commands.Reply{}, err
	}
	return e.seeOff(leavers, "another channel's fight"), nil
}

func (e *encounter) seeOff(leavers []*table.Combatant, fight string) commands.Reply {
	e.dismiss(leavers)
	if len(table.InSight(leavers)) == 0 {
		return e.tell(leavers, nil, does(leavers, "leave")+" the fight.")
	}
	account := table.Account{{Text: arena.Names(leavers) + " left " + fight + ".", Outcome: true}}
	injuries, buttons := ward.Leave(e.c, e.Scene, leavers)
	return e.Report(append(account, injuries...)).With(buttons...)
}

func (e *encounter) dismiss(leavers []*table.Combatant) {
	for _, leaver := range leavers {
		leaver.Effects().Remove(table.Effect.LastsRounds)
		e.Dismiss(leaver)
	}
}
