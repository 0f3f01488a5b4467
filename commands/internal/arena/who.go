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

// MostNamed is where a list of names turns into a count.
const MostNamed = 8

func Keep(all []*table.Combatant, wanted func(*table.Combatant) bool) []*table.Combatant {
	return slices.DeleteFunc(slices.Clone(all), func(c *table.Combatant) bool { return !wanted(c) })
}

func (e *Arena) CheckFighter(who *table.Combatant) error {
	switch {
	case !e.Controls(who):
		return refusal.Newf("%s is not your character.", who.Name)
	case e.Fighting() && who.ID == 0:
		return refusal.Newf("%s is not in this fight. Use /combat join.", who.Name)
	default:
		return nil
	}
}

func (e *Arena) Fighter() (*table.Combatant, error) {
	actor, err := e.Actor()
	if own := e.Controlled(); len(own) > 0 && !e.c.Has(scene.ActorOption) && (err != nil || actor.ID == 0) {
		return nil, refusal.Newf("Say who, with character: %s.", names.Or(table.NamesOf(own)))
	}
	if err != nil {
		return nil, err
	}
	return actor, e.CheckFighter(actor)
}

// List names some combatants as the table may hear of them, or all if the GM alone will.
func List(combatants []*table.Combatant) string {
	if seen := table.InSight(combatants); len(seen) > 0 {
		combatants = seen
	}
	text := strings.Join(table.NamesOf(combatants[:min(len(combatants), MostNamed)]), ", ")
	if len(combatants) > MostNamed {
		text += " and " + prose.Count(len(combatants)-MostNamed, "other")
	}
	return text
}
