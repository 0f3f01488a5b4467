package panel

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
)

// Recent lists what the caller has lately rolled or cast as the one whose page this is, or as nobody. The newest is first.
func (p *Panel) Recent() []commands.Button {
	own := []string{p.Ref().Value, scene.Ref(p.Who)}
	isAnothers := func(arg commands.Arg) bool {
		return arg.Name == scene.ActorOption.Name && !slices.Contains(own, arg.Value)
	}
	return table.Filter(p.C.Repeatable(), func(again commands.Button) bool { return !slices.ContainsFunc(again.Route.Args, isAnothers) })
}
