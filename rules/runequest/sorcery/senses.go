package sorcery

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

func planEyes(p *casting.Plan) error {
	if p.Take(eyes) {
		sight := []string{core.Attacking, core.Parrying, core.Dodging, "scan", "search", "track"}
		p.Spell.Tags = table.Filter(p.Spell.Tags, func(tag string) bool { return tag != casting.OnThing })
		p.Spell.Hostile, p.Spell.Note = true, "−{5}% to all that needs sight"
		p.Spell.Each = []spells.Scaled{{Modifier: table.Modifier{Aspect: table.OnSkill, Amount: -5, On: sight}}}
	}
	return nil
}

// planEnhance multiplies a sense's reach, or the keenness of one that has none.
func planEnhance(p *casting.Plan) error {
	gain := "far"
	if p.Spell.Name == "Enhance Touch" || p.Spell.Name == "Enhance Taste" {
		gain = "keen"
	}
	p.Spell.Note = prose.Dotted(p.Spell.Note, fmt.Sprintf("%d times as %s", p.Intensity+1, gain))
	leaveToTarget(p)
	return nil
}

// planSense keeps a Detect, a Show or a Project with its caster. Its range is how far that senses.
func planSense(p *casting.Plan) error {
	p.Spell.Reach = spells.Self
	depth := cmp.Or(p.Spell.Note, fmt.Sprintf("sees through %g m", float64(p.Intensity)/2))
	metres := max(p.Metres, manipulation.BaseMetres)
	p.Spell.Note = prose.Dotted(depth, "out to "+manipulation.Distance(metres))
	if metres <= table.MaxLevel {
		p.Spell.Modifiers = slices.Clip(p.Spell.Modifiers).With(casting.SenseRange, "", metres)
	}
	return nil
}

// MeetConcealment amends a plan. It tells the GM alone whom a Conceal hides from a spell that detects, and
// tells them when nobody is hidden too, so that the caster can read nothing from the reply.
func MeetConcealment(p *casting.Plan) {
	sought, deed := casting.Sought(p.Spell.Name), p.Deed
	if sought == "" {
		return
	}
	p.Deed = func(a *casting.Act, bearer *table.Combatant) {
		if deed != nil {
			deed(a, bearer)
		}
		hidden := slices.DeleteFunc(slices.Clone(a.Fight.Around()), func(who *table.Combatant) bool {
			return !casting.IsConcealed(who, sought, a.Intensity*p.Weight+a.Backing)
		})
		text := "Conceal " + sought + " hides " + cmp.Or(strings.Join(table.NamesOf(hidden), ", "), "nobody") + " from it."
		a.Account = append(a.Account, table.Step{Text: text, Secret: true})
	}
}
