package checks

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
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
	// askOption comes from the button that may be pressed in haste. The typed command rolls, and banks what is left.
	askOption = &commands.Option{Name: "ask", Type: commands.Flag, Internal: true}
	// seenOption is the newest session that a button's panel showed.
	seenOption = commands.Carried("seen")
)

var rollCommand = &commands.Command{
	Name: rollName, Description: "Roll your chosen and earned checks, and raise the skills", Example: "/checks roll",
	Options: []*commands.Option{character.Option, fillOption, askOption, seenOption},
	Access:  commands.Players, Mode: commands.Edits, Run: runRoll,
}

type rollData struct {
	// Gains has an entry for every skill rolled.
	Gains   map[string]int `json:"gains"`
	Unspent int            `json:"unspent"`
}

func (h Holder) rollRoute(args ...commands.Arg) commands.Route {
	return h.route(rollName, append(args, seenOption.IsNumber(int64(h.Bank.Newest())))...)
}

func runRoll(c *commands.Context) (commands.Reply, error) {
	holder, err := openToLearn(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if c.Number(seenOption, holder.Bank.Newest()) != holder.Bank.Newest() {
		return holder.panel("That button was out of date, so nothing was rolled."), nil
	}
	if c.Flag(fillOption, false) {
		holder.Suggest(learning.EverySession)
	}
	switch left := holder.Spendable(); {
	case holder.Bank.Ready() == 0 && left > 0:
		return commands.Reply{}, refusal.Newf("Choose %s's skills first, as in /checks spend skills:hide, spot, or add suggest:true.", holder.name())
	case holder.Bank.Ready() == 0:
		return commands.Reply{}, refusal.Newf("%s has no checks to roll. They come when a session ends.", holder.name())
	case left > 0 && c.Flag(askOption, false):
		return holder.askFirst(), nil
	}
	advances := holder.roll(learning.EverySession)
	holder.Save()
	data := rollData{Gains: map[string]int{}, Unspent: holder.Bank.Unspent()}
	for _, advance := range advances {
		data.Gains[advance.Skill] += advance.To - advance.From
	}
	reply := commands.Say(holder.describeRoll("", advances))
	reply.Data, reply.Private = commands.DataOf(data), holder.Character.NPC
	if holder.Spendable() > 0 {
		reply = reply.With(commands.Button{Label: "Spend the rest", Route: holder.route(showName)})
	}
	return reply, nil
}

func (h Holder) askFirst() commands.Reply {
	reply := commands.Whisper(
		fmt.Sprintf("%s still has %s to spend. Roll anyway?", markup.Bold(h.name()), prose.Count(h.Spendable(), "check")),
		"What is left stays banked, but cannot go into a skill that you roll now.")
	return reply.With(
		commands.Button{Label: suggestAndRoll, Route: h.rollRoute(fillOption.IsSet()), Main: true},
		commands.Button{Label: "Roll anyway", Route: h.rollRoute()},
		commands.Button{Label: "Back", Route: h.route(showName)})
}

// roll draws what is ready from the sessions up to the last, and stores the sheet and each session's gains.
func (h Holder) roll(last int) []learning.Advance {
	advances := h.Roll(last, h.c.Dice)
	for _, advance := range advances {
		if advance.To > advance.From && !h.Character.NPC {
			key := PartKey(advance.Session, h.key())
			part := Parts.Get(h.c.Tx, key)
			part.Name, part.Gains = h.name(), append(part.Gains, gainOf(advance))
			Parts.Save(h.c.Tx, key, part)
		}
	}
	character.Save(h.c, h.Character)
	return advances
}

// describeRoll is empty if nothing was rolled. How follows "rolls checks".
func (h Holder) describeRoll(how string, advances []learning.Advance) string {
	if len(advances) == 0 {
		return ""
	}
	dated := slices.ContainsFunc(advances, func(advance learning.Advance) bool { return advance.Session != advances[0].Session })
	lines, points := []string{""}, 0
	for _, advance := range advances {
		points += advance.To - advance.From
		lines = append(lines, describeAdvance(advance, dated))
	}
	lines[0] = fmt.Sprintf("%s rolls checks%s, and gains %s.", markup.Bold(h.name()), how, prose.Count(points, "point"))
	if left := h.Spendable(); left > 0 {
		lines = append(lines, "Still to spend: "+prose.Count(left, "check")+".")
	}
	return commands.Lines(lines...)
}
