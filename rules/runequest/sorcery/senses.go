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
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// shadowMetres is the radius of Call Shadow.
const shadowMetres = 10

// planEyes blinds a target if With says so. A shadow otherwise falls on all who are near its object, and nobody resists it.
func planEyes(p *casting.Plan) error {
	blinds := p.Take(eyes)
	if !blinds {
		nameObject(p)
	}
	if !blinds && p.Spell.Spread == spells.ByArea {
		p.Spell.Reach, p.Spell.Contest, p.Metres = spells.Ranged, spells.Unresisted, shadowMetres
	}
	if blinds {
		sight := []string{core.Attacking, core.Parrying, core.Dodging, "scan", "search", "track", "throw"}
		sight = append(sight, "read/write", "read", "read own language", "read other language")
		p.Spell.Group = p.Spell.Name + " on the eyes"
		p.Spell.Tags = table.Filter(p.Spell.Tags, func(tag string) bool { return tag != casting.OnThing })
		p.Spell.Hostile, p.Spell.Note = true, "−{5}% to all that needs sight"
		p.Spell.Each = []spells.Scaled{{Modifier: table.Modifier{Aspect: table.OnSkill, Amount: -5, On: sight}}}
	}
	return nil
}

// nameObject notes the thing that With says a spell is cast on. Words with numbers are other spells.
func nameObject(p *casting.Plan) {
	if things := p.Unread(); len(things) > 0 && !strings.ContainsAny(things[0], "0123456789") {
		p.Take(things[0])
		p.Spell.Note = fmt.Sprintf("%s (%.40s)", p.Spell.Note, things[0])
	}
}

// planFlame is resisted by anyone whose hair or clothes it would light, even a friend.
func planFlame(p *casting.Plan) error {
	p.Spell.Hostile = !p.IsOnCaster()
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
	if p.Spell.Name == "Project Sight" {
		blind := core.InTheDark
		blind.Aspect = asleep + blind.Aspect
		p.Spell.Modifiers = append(slices.Clip(p.Spell.Modifiers), blind)
	}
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
		a.Account = append(a.Account, table.Step{Text: text + dimming(a, sought), Secret: true})
	}
}

// dimming words what is left of a sorcerous Detect or Show, and so of its depth, against each Conceal that is too weak to stop it.
func dimming(a *casting.Act, sought string) (text string) {
	for _, who := range a.Fight.Around() {
		blocked := pointsBorne(sheet.Of(who), "Conceal "+sought)
		if a.Spell.Kind == Book.Kind && blocked > 0 && blocked < a.Intensity {
			text += fmt.Sprintf(" Only Intensity %d of it reaches %s.", a.Intensity-blocked, who.Name)
		}
	}
	return text
}
