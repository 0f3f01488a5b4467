package checks

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/learning"
)

const (
	rollName       = "checks roll"
	suggestAndRoll = "Suggest and roll"
)

var (
	fillOption = &commands.Option{Name: "suggest", Description: "First spend what is left as Suggest would", Type: commands.Flag}
	// askOption has the button Roll ask first if checks are still unspent. The typed command does not ask.
	askOption = &commands.Option{Name: "ask", Type: commands.Flag, Internal: true}
	// seenOption is the newest session that a button's panel showed.
	seenOption = commands.Carried("seen")
)

var rollCommand = &commands.Command{
	Name: rollName, Description: "Roll your chosen and earned checks, and raise the skills", Example: "/checks roll",
	Options: []*commands.Option{roster.Option, fillOption, askOption, seenOption},
	Access:  commands.Players, Mode: commands.Edits, Run: commands.With(openToLearn, holder.runRoll),
}

type rollData struct {
	// Gains has an entry for every skill rolled.
	Gains   map[string]int `json:"gains"`
	Unspent int            `json:"unspent"`
}

func (h holder) rollRoute(args ...commands.Arg) commands.Route {
	return h.route(rollName, append(args, seenOption.IsNumber(int64(h.Bank.Newest())))...)
}

func (h holder) runRoll() (commands.Reply, error) {
	if h.c.Number(seenOption, h.Bank.Newest()) != h.Bank.Newest() {
		return h.panel("That button was out of date, so nothing was rolled."), nil
	}
	if h.c.Flag(fillOption, false) {
		h.Suggest(learning.EverySession)
	}
	switch left := h.Spendable(); {
	case h.Bank.Ready() == 0 && left > 0:
		return commands.Reply{}, refusal.Newf("Choose %s's skills first, as in /checks spend skills:hide, spot, or add suggest:true.",
			h.Name())
	case h.Bank.Ready() == 0:
		return commands.Reply{}, refusal.Newf("%s has no checks to roll. They come when a session ends.", h.Name())
	case left > 0 && h.c.Flag(askOption, false):
		return h.askFirst(), nil
	}
	advances := h.RollThrough(learning.EverySession)
	h.Save()
	data := rollData{Gains: map[string]int{}, Unspent: h.Bank.Unspent()}
	for _, advance := range advances {
		data.Gains[advance.Skill] += advance.To - advance.From
	}
	reply := commands.Say(h.DescribeRoll("", advances))
	reply.Data, reply.Private = commands.DataOf(data), h.Character.NPC
	reply.Spent = h.c.Has(seenOption)
	if h.Spendable() > 0 {
		reply = reply.With(commands.Button{Label: "Spend the rest", Route: h.route(banking.ShowName)})
	}
	return reply, nil
}

func (h holder) askFirst() commands.Reply {
	reply := commands.Whisper(
		fmt.Sprintf("%s still has %s to spend. Roll anyway?", markup.Bold(h.Name()), prose.Count(h.Spendable(), "check")),
		"What is left stays banked, but cannot go into a skill that you roll now.")
	return reply.With(
		commands.Button{Label: suggestAndRoll, Route: h.rollRoute(fillOption.IsSet()), Main: true},
		commands.Button{Label: "Roll anyway", Route: h.rollRoute()},
		commands.Button{Label: "Back", Route: h.route(banking.ShowName)})
}
