package combat

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// These say at whom and how a blow is struck, in an order or at once.
var mannerOptions = []*commands.Option{arena.WeaponOption, attempt.ModifierOption, arena.RangeOption, arena.SweepOption, arena.LocationOption}

func (e *encounter) targetMenu(command string, actor *table.Combatant) commands.Menu {
	menu := commands.Menu{Prompt: "Attack whom?", Route: e.Route(command, scene.ActorOption.Is(scene.Ref(actor)), arena.TargetOption.Is(""))}
	for _, target := range e.Targets(actor) {
		menu.Choices = append(menu.Choices, commands.Choice{
			Label: target.Name, Value: scene.Ref(target), Note: prose.Dotted(append([]string{string(target.Side)}, whereabouts(target)...)...),
		})
	}
	return menu
}
