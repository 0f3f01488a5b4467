package tables

import (
	"fmt"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
)

const mostButtons = 5

// offer adds the controls that give one result or, with 0, all that are left.
func (h *handout) offer(c *commands.Context, reply *commands.Reply, result int) {
	takers := commands.Menu{Prompt: "GM: give to", Route: h.Route(result, takerOption.Is(""))}
	for _, who := range scene.Load(c).Party() {
		takers.Choices = append(takers.Choices, commands.Choice{Label: who.Character.Name(), Value: roster.Ref(who.Character).Value})
	}
	if len(takers.Choices) > mostButtons {
		reply.AddMenu(takers)
	} else {
		for _, taker := range takers.Choices {
			reply.Buttons = append(reply.Buttons, h.Button(taker.Label, takerOption.Is(taker.Value), result))
		}
	}
	if result > 0 || len(h.Results) == 1 {
		return
	}
	single := commands.Menu{Prompt: "GM: give just one", Route: h.Route(0, loot.ResultOption.Is(""))}
	for at := range h.Results {
		each := h.shown(at)
		single.Choices = append(single.Choices, commands.Choice{Label: fmt.Sprintf("%d. %s", at+1, each.Label()), Value: strconv.Itoa(at + 1)})
	}
	reply.AddMenu(single)
}
