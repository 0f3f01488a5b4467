package combat

import (
	"encoding/json"
	"fmt"
	"slices"

	"lawspeaker/commands/internal/arena"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// isSavable leaves out the party's characters, who join each fight for themselves.
func isSavable(c *table.Combatant) bool {
	return c.Character == nil || c.Character.NPC || c.Side == table.Foes
}

// encodeMembers keeps a creature whole. Of an NPC it keeps who they are and how they stand, since their sheet lives on.
func (e *encounter) encodeMembers(members []*table.Combatant) (encoded []json.RawMessage, err error) {
	for _, member := range members {
		fresh := *member
		fresh.Order.Target, fresh.Ready, fresh.Casting, fresh.Engaging, fresh.State = 0, false, nil, 0, e.Rules.NewState()
		if fresh.Order.Assumed {
			fresh.Order = table.Order{}
		}
		body, err := json.Marshal(fresh)
		if err != nil {
			return nil, fmt.Errorf("encode %s: %w", member.Name, err)
		}
		encoded = append(encoded, body)
	}
	return encoded, nil
}

// describeUnsaved names all of the fight that saving these members leaves behind.
func (e *encounter) describeUnsaved(members []*table.Combatant) string {
	var unsaved []string
	for _, each := range e.Combatants {
		switch {
		case !isSavable(each):
			unsaved = append(unsaved, each.Name+" (of the party)")
		case !slices.Contains(members, each):
			unsaved = append(unsaved, each.Name+" (down)")
		case each.Casting != nil || each.Engaging != 0:
			unsaved = append(unsaved, each.Name+"'s declared magic")
		case each.Order.Target != 0 && !each.Order.Assumed:
			unsaved = append(unsaved, each.Name+"'s target")
		}
		if each.Character == nil || !slices.Contains(members, each) {
			continue
		}
		for _, effect := range *each.Effects() {
			if arena.LastsRounds(effect) && (!table.IsSurprise(effect) || e.SurpriseOf(each.Side) == "") {
				unsaved = append(unsaved, effect.Name+" on "+each.Name)
			}
		}
	}
	return prose.Labelled("Not saved", unsaved)
}
