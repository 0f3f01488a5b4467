package cast

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A control's id spends no escape on these.
const fieldMark, listMark = "_", "."

// quotedOption packs what a caster had to spend when they saw the price, and then the values of shaping.
// A second press finds less to spend, and is refused.
var quotedOption = &commands.Option{Name: "q", Internal: true}

func quote(r *reading, caster *table.Combatant, preview table.Preview) commands.Reply {
	title := prose.Dotted(markup.Bold(preview.Spell+table.AimedAt(caster, preview.At)), fmt.Sprintf("skill %d", preview.Skill))
	reply := commands.Whisper(title, markup.CleanLines(commands.Lines(preview.Lines...)))
	reply.Data = commands.DataOf(preview)
	route := commands.To(castName, invocation.SpellOption.Is(preview.Spell), quotedOption.Is(pack(r, caster, preview)))
	if r.Has(invocation.SkillOption) {
		route.Args = append(route.Args, invocation.SkillOption.Is(r.Text(invocation.SkillOption)))
	}
	if !route.Fits() {
		reply.Text = commands.Lines(reply.Text, "To cast it, repeat the command with "+markup.Code("cast:true")+".")
		return reply
	}
	return reply.With(commands.Button{Label: "Cast", Route: route, Main: true})
}

func pack(r *reading, caster *table.Combatant, preview table.Preview) string {
	fields := []string{strconv.Itoa(preview.Purse)}
	for _, option := range shaping {
		value := strings.ReplaceAll(r.Text(option), fieldMark, " ")
		switch option {
		case scene.ActorOption:
			value = scene.Ref(caster)
		case invocation.TargetOption:
			var refs []string
			for _, target := range preview.At {
				if target.ID != 0 || target.Character != nil {
					refs = append(refs, scene.Ref(target))
				}
			}
			value = strings.Join(refs, listMark)
		}
		fields = append(fields, value)
	}
	return strings.TrimRight(strings.Join(fields, fieldMark), fieldMark)
}

// unpack gives the request the options that a Cast button carries, and returns what its caster had to spend.
func unpack(c *commands.Context) (purse int, err error) {
	if !c.Has(quotedOption) {
		return 0, nil
	}
	spoiled := refusal.Newf("That button is out of date. Use /cast again.")
	fields := strings.Split(c.Text(quotedOption), fieldMark)
	purse, err = strconv.Atoi(fields[0])
	if err != nil || len(fields) > len(shaping)+1 {
		return 0, spoiled
	}
	for at, value := range fields[1:] {
		option := shaping[at]
		number, err := strconv.Atoi(value)
		inRange := err == nil && number >= option.Min && number <= option.Max
		if option.Type == commands.Number && value != "" && !inRange {
			return 0, spoiled
		}
		if option == invocation.TargetOption {
			value = strings.ReplaceAll(value, listMark, ",")
		}
		c.Args = append(slices.Clip(c.Args), option.Is(value))
	}
	return purse, nil
}
