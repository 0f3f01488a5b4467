package cast

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// quote shows the price. Its button carries what the caster had to spend, so that a second press finds less, and is refused.
func quote(r *reading, caster *table.Combatant, preview table.Preview) commands.Reply {
	title := prose.Dotted(markup.Bold(preview.Spell+table.AimedAt(caster, preview.At)), fmt.Sprintf("skill %d", preview.Skill))
	reply := commands.Whisper(title, markup.CleanLines(commands.Lines(preview.Lines...)))
	reply.Data = commands.DataOf(preview)
	route := repeating(r, caster, preview, preview.Purse)
	if !route.Fits() {
		reply.Text = commands.Lines(reply.Text, "To cast it, repeat the command with "+markup.Code("cast:true")+".")
		return reply
	}
	return reply.With(commands.Button{Label: "Cast", Route: route, Main: true})
}

// again lets the caller's panel cast the same spell once more, at the price that they have seen.
func again(r *reading, caster *table.Combatant, preview table.Preview) *commands.Button {
	if r.Has(invocation.FreeOption) {
		return nil
	}
	label := preview.Spell + table.AimedAt(caster, preview.At)
	return &commands.Button{Label: label, Route: repeating(r, caster, preview, invocation.AnyPurse)}
}

// repeating is the route to the casting that the request describes.
func repeating(r *reading, caster *table.Combatant, preview table.Preview, purse int) commands.Route {
	shape := append([]commands.Arg{invocation.TargetOption.Is(refsOf(preview.At)), scene.ActorOption.Is("")}, r.Args...)
	route := commands.To(castName, panel.RefOf(caster), invocation.SpellOption.Is(preview.Spell), invocation.Pack(purse, shape))
	if r.Has(invocation.SkillOption) {
		route.Args = append(route.Args, invocation.SkillOption.Is(r.Text(invocation.SkillOption)))
	}
	// In another fight, a creature's ref would mean someone else.
	if isCreature(caster) || slices.ContainsFunc(preview.At, isCreature) {
		route.Args = append(route.Args, arena.FightOption.IsNumber(r.Fight.ID))
	}
	return route
}

func isCreature(who *table.Combatant) bool { return who.InFight() && who.Character == nil }

// lastingRef names a character in a way that outlasts their fight.
func lastingRef(who *table.Combatant) string { return panel.RefOf(who).Value }

// refsOf leaves out a target who has no sheet.
func refsOf(targets []*table.Combatant) string {
	known := table.Filter(targets, func(who *table.Combatant) bool { return who.InFight() || who.Character != nil })
	return strings.Join(prose.Each(known, lastingRef), ",")
}
