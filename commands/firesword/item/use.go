package item

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/table"
)

const useName = "item use"

var (
	targetOption = option.Person("target", "Whom it is used on, if not its bearer")
	forOption    = option.Suggested("for", "The skill, spell or weapon, for an item that leaves it open", commands.Among(roster.Abilities))
)

var useCommand = &commands.Command{
	Name: useName, Description: "Drink, read, burn, attune or invoke an item", Example: "/item use item:potion of healing target:Priscus",
	Options: []*commands.Option{itemOption, targetOption, forOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: scene.Acting(runUse),
}

func runUse(a *act) (reply commands.Reply, err error) {
	at, err := findItem(a)
	if err != nil {
		return reply, err
	}
	handling := rewards.Handling{User: a.Who, At: at, For: a.Text(forOption), ByGM: a.IsGM(), Blank: a.Scene.Blank}
	if a.Has(targetOption) {
		handling.Target, err = a.Scene.Find(a.Text(targetOption))
		if err != nil {
			return reply, err
		}
		handling.Forced = a.Scene.Controls(handling.Target)
		if err := scene.MayServe(a.Context, a.Who, handling.Target); err != nil {
			return reply, err
		}
	}
	var student banking.Holder
	waiting := 0
	if a.Who.Character != nil {
		var sessions table.Sessions
		records.Sessions.Peek(a.Tx, records.Only, &sessions)
		student = banking.Of(a.Context, a.Who.Character)
		handling.Learner, handling.Session, waiting = student.Learner, sessions.Opened, schooling(student.Bank)
	}
	if err := rewards.Handle(a.Rite, handling); err != nil {
		return reply, err
	}
	reply = report(a)
	if a.Who.Character != nil && schooling(student.Bank) != waiting {
		student.Save()
		panel := banking.PanelButton(a.Who.Character)
		panel.Label = "Checks"
		reply = reply.With(panel)
	}
	if handling.Target != nil {
		reply = reply.With(ward.Verdicts(a.Context, a.Scene, handling.Target)...)
	}
	return reply, nil
}

// schooling counts all that an item can add to a bank.
func schooling(bank *table.Bank) int { return bank.Left() + len(bank.Queued) + len(bank.Lessons) }
