package combat

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	everyone = "everyone"
	// withGroup follows a combatant's id in a control, to mean the whole of their group.
	withGroup = "*"
)

var whoOption = &commands.Option{
	Name: "who", Description: "Who: a name, a group, party, foes or everyone; commas between several", Required: true, Max: 1000,
	Takes: commands.SeveralSuggested,
	Suggest: suggestFrom(func(e *encounter) []string {
		if !e.c.IsGM() {
			return table.NamesOf(e.Controlled())
		}
		return slices.Concat(e.Known(), e.groups(), []string{string(table.Party), string(table.Foes), everyone})
	}),
}

func (e *encounter) groups() (all []string) {
	for _, combatant := range e.Visible() {
		if combatant.Group != "" && !slices.Contains(all, combatant.Group) {
			all = append(all, combatant.Group)
		}
	}
	return all
}

// several returns all whom a list of names, groups and sides means.
func (e *encounter) several(list string) (found []*table.Combatant, err error) {
	queries := names.Split(list)
	if _, whole := names.Exact(list, table.NamesOf(e.Visible())); whole {
		queries = []string{list}
	}
	for _, query := range queries {
		members := e.members(query)
		if len(members) == 0 {
			one, err := e.Find(query)
			if err != nil {
				return nil, err
			}
			members = []*table.Combatant{one}
		}
		found = append(found, table.Filter(members, func(c *table.Combatant) bool { return !slices.Contains(found, c) })...)
	}
	if len(found) == 0 {
		return nil, refusal.Newf("Say who, as in who:Ork 1.")
	}
	return found, nil
}

// members are those of a group or a side, unless the name is also one combatant's own.
func (e *encounter) members(query string) []*table.Combatant {
	found := e.membersOf(query)
	// A side or a group with anyone in sight gives nobody away.
	if len(found) > 0 && len(table.InSight(found)) == 0 {
		e.c.KeepArgsPrivate()
	}
	return found
}

func (e *encounter) membersOf(query string) []*table.Combatant {
	all, folded := e.Visible(), names.Fold(query)
	if ref, whole := strings.CutSuffix(query, withGroup); whole {
		if one := e.Referred(ref); one != nil {
			return table.Filter(all, func(c *table.Combatant) bool { return c == one || (c.Group != "" && c.Group == one.Group) })
		}
	}
	if _, own := names.Exact(query, table.NamesOf(all)); own {
		return nil
	}
	if !e.Fighting() && (folded == everyone || folded == string(table.Party)) {
		return e.Party()
	}
	return table.Filter(all, func(c *table.Combatant) bool {
		group := names.Fold(c.Group)
		return folded == everyone || folded == string(c.Side) || (group != "" && (folded == group || folded == group+"s"))
	})
}

// fighters is several for those who are in the fight, and whom the caller may act for.
func (e *encounter) fighters(list string) ([]*table.Combatant, error) {
	found, err := e.several(list)
	for _, each := range found {
		if err := e.CheckFighter(each); err != nil {
			return nil, err
		}
	}
	return found, err
}

// actors are those whom the character option names, or else the caller's own.
func (e *encounter) actors() ([]*table.Combatant, error) {
	if e.c.Has(scene.ActorOption) {
		return e.fighters(e.c.Text(scene.ActorOption))
	}
	actor, err := e.Fighter()
	return []*table.Combatant{actor}, err
}

// does names some combatants with a verb that agrees: "Ork joins".
func does(combatants []*table.Combatant, verb string) string {
	if len(table.InSight(combatants)) == 1 || len(combatants) == 1 {
		verb += "s"
	}
	return markup.Bold(arena.Names(combatants)) + " " + verb
}

func isAble(c *table.Combatant) bool { return c.State.Unable(c) == "" }
