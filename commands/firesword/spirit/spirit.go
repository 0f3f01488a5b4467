// Package spirit is /spirit: spirit combat, summoning, fetishes, possession and the skills of a shaman.
package spirit

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var Families = []*commands.Family{{
	Name: "spirit", Description: "Fight, summon, bind and call on spirits",
	Pages: page.Pages(), Parts: parts,
	Commands: []*commands.Command{
		showCommand, combatCommand, tacticsCommand, summonCommand, bargainCommand, fetishCommand, useCommand, giveCommand, dismissCommand,
		discorporateCommand, channelCommand, returnCommand, sightCommand, dreamCommand, resistCommand, learnCommand,
		fetchCommand, grantCommand, setCommand, possessCommand, expelCommand,
	},
}}

type act = scene.Act[*sheet.Sheet]

// An action is what a command does, once its act is set up.
type action = func(*act) (table.Account, error)

// acting makes the handler of an action of whom the caller plays.
func acting(privacy scene.Privacy, run action) commands.Handler {
	return scene.Acting(func(a *act) (reply commands.Reply, err error) {
		a.Modifiers, err = attempt.Modifiers(a.Context)
		if err != nil {
			return reply, err
		}
		a.Account, err = run(a)
		if err != nil {
			return reply, err
		}
		return report(a, privacy), nil
	})
}

// withSpirit gives an action one of the actor's spirits that is at hand.
func withSpirit(run func(*act, *sheet.Spirit) (table.Account, error)) action {
	return func(a *act) (table.Account, error) {
		spirit, err := spirits.AtHand(a.Fight, a.Who, a.Text(ownOption))
		if err != nil {
			return nil, err
		}
		return run(a, spirit)
	}
}

// report tells the act, which no player can undo.
func report(a *act, privacy scene.Privacy) commands.Reply {
	a.Marks |= storage.Final
	reply := a.Report(privacy)
	if scene.ShowsSheet(reply, a.Who) {
		reply.Data = commands.DataOf(dataOf(a.Who, reply.Private && a.IsGM()))
	}
	return reply
}

func spendAction(a *act) error { return a.Game.(firesword.Game).SpendAction(a.Who) }
