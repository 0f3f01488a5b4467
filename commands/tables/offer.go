package tables

import (
	"fmt"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
)

const maxButtons = 5

// offer adds the controls that give one result or, with 0, all that are left.
func offer(c *commands.Context, h *loot.Haul, reply *commands.Reply, result int) {
	takers := commands.Menu{Prompt: "GM: give to", Route: h.Route(result, takerOption.Is(""))}
	for _, who := range scene.Load(c).Party() {
		takers.Choices = append(takers.Choices, commands.Choice{Label: who.Character.Name(), Value: roster.Ref(who.Character).Value})
	}
	if len(takers.Choices) > maxButtons {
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
		label := fmt.Sprintf("%d. %s", at+1, shown(h, at).Label())
		single.Choices = append(single.Choices, commands.Choice{Label: label, Value: strconv.Itoa(at + 1)})
	}
	reply.AddMenu(single)
}
