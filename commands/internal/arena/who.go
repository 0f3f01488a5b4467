package arena

import (
	"slices"
	"strings"

	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// MaxNamed is where a list of names turns into a count.
const MaxNamed = 8

// CheckFighter refuses someone whom the caller may not act for, or who is not in the fight if there is one.
func (a *Arena) CheckFighter(who *table.Combatant) error {
	switch {
	case !a.Controls(who):
		return refusal.Newf("%s is not your character.", who.Name)
	case a.Fighting() && who.ID == 0:
		return refusal.Newf("%s is not in this fight. Use /combat join.", who.Name)
	default:
		return nil
	}
}

// Fighter is the actor, who must be in the fight if there is one.
func (a *Arena) Fighter() (*table.Combatant, error) {
	actor, err := a.Actor()
	own := a.Controlled()
	if len(own) > 0 && !a.c.Has(scene.ActorOption) && (err != nil || actor.ID == 0) {
		return nil, refusal.Newf("Say who, with character: %s.", names.Or(table.NamesOf(own)))
	}
	if err != nil {
		return nil, err
	}
	return actor, a.CheckFighter(actor)
}

// Names lists some combatants. It leaves out the hidden, unless all are hidden: then only the GM will read it.
func Names(combatants []*table.Combatant) string {
	if seen := table.InSight(combatants); len(seen) > 0 {
		combatants = seen
	}
	text := strings.Join(table.NamesOf(combatants[:min(len(combatants), MaxNamed)]), ", ")
	if len(combatants) > MaxNamed {
		text += " and " + prose.Count(len(combatants)-MaxNamed, "other")
	}
	return text
}

// Target returns the one that the option names, who must be in the fight if there is one.
func (a *Arena) Target() (*table.Combatant, error) {
	target, err := a.Find(a.c.Text(TargetOption))
	if err == nil && a.Fighting() && target.ID == 0 {
		return nil, refusal.Newf("%s is not in this fight.", target.Name)
	}
	return target, err
}

// Targets lists the others who are in play: enemies first, and of those the front rank.
func (a *Arena) Targets(actor *table.Combatant) []*table.Combatant {
	up := table.Filter(a.Visible(), func(c *table.Combatant) bool { return c != actor && c.InPlay() })
	return slices.Concat(
		table.Filter(up, func(c *table.Combatant) bool { return c.Side != actor.Side && !c.Back }),
		table.Filter(up, func(c *table.Combatant) bool { return c.Side != actor.Side && c.Back }),
		table.Filter(up, func(c *table.Combatant) bool { return c.Side == actor.Side }),
	)
}
