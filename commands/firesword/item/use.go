package item

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/table"
)

const useName = "item use"

var (
	targetOption = &commands.Option{Name: "target", Description: "Whom it is used on, if not its bearer", Suggest: scene.SuggestAnyone}
	forOption    = &commands.Option{Name: "for", Description: "The skill or the spell, for an item that leaves it open", Suggest: commands.Among(roster.Abilities)}
)

var useCommand = &commands.Command{
	Name: useName, Description: "Drink, read, burn, attune or invoke an item", Example: "/item use item:potion of healing target:Priscus",
	Options: []*commands.Option{itemOption, targetOption, forOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: onItem(runUse),
}

func runUse(h holder, at int) (reply commands.Reply, err error) {
	c := h.c
	handling := rewards.Handling{User: h.who, At: at, For: c.Text(forOption), ByGM: c.IsGM()}
	if c.Has(targetOption) {
		if handling.Target, err = h.scene.Find(c.Text(targetOption)); err != nil {
			return reply, err
		}
		handling.Forced = h.scene.Controls(handling.Target)
		if err := scene.MayServe(c, h.who, handling.Target); err != nil {
			return reply, err
		}
	}
	var student banking.Holder
	waiting := 0
	if h.who.Character != nil {
		var sessions table.Sessions
		records.Sessions.Peek(c.Tx, records.Only, &sessions)
		student = banking.Of(c, h.who.Character)
		handling.Learner, handling.Session, waiting = student.Learner, sessions.Opened, schooling(student.Bank)
	}
	if reply, err = h.done(rewards.Handle(h.rite, handling)); err != nil {
		return reply, err
	}
	if h.who.Character != nil && schooling(student.Bank) != waiting {
		student.Save()
		panel := banking.PanelButton(h.who.Character)
		panel.Label = "Checks"
		reply = reply.With(panel)
	}
	if handling.Target != nil {
		reply = reply.With(ward.Verdicts(c, h.scene, handling.Target)...)
	}
	return reply, nil
}

// schooling counts all that an item can add to a bank.
func schooling(bank *table.Bank) int { return bank.Left() + len(bank.Queued) + len(bank.Lessons) }
