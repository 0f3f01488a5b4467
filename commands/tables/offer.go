package tables

import (
	"fmt"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/scene"
)

const mostButtons = 5

// offer adds the controls that give one result or, with 0, all that are left.
func (h *Haul) offer(c *commands.Context, reply *commands.Reply, result int) {
	takers := commands.Menu{Prompt: "GM: give to", Route: h.route(result, takerOption.Is(""))}
	for _, who := range scene.Load(c).Party() {
		takers.Choices = append(takers.Choices, commands.Choice{Label: who.Character.Name(), Value: character.Ref(who.Character).Value})
	}
	if len(takers.Choices) > mostButtons {
		reply.AddMenu(takers)
	} else {
		for _, taker := range takers.Choices {
			reply.Buttons = append(reply.Buttons, h.button(taker.Label, takerOption.Is(taker.Value), result))
		}
	}
	if result > 0 || len(h.Results) == 1 {
		return
	}
	single := commands.Menu{Prompt: "GM: give just one", Route: h.route(0, resultOption.Is(""))}
	for at := range h.Results {
		each := h.shown(at)
		single.Choices = append(single.Choices, commands.Choice{Label: fmt.Sprintf("%d. %s", at+1, each.Label()), Value: strconv.Itoa(at + 1)})
	}
	reply.AddMenu(single)
}

func (h *Haul) button(name string, taker commands.Arg, result int) commands.Button {
	return commands.Button{Label: "Give to " + name, Route: h.route(result, taker)}
}

func (h *Haul) route(result int, last commands.Arg) commands.Route {
	args := []commands.Arg{haulOption.IsNumber(h.Number)}
	if result > 0 {
		args = append(args, resultOption.IsNumber(int64(result)))
	}
	return commands.To(tableName, append(args, last)...)
}
