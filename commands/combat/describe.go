package combat

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// quoted puts a user's words, if there are any, in quotation marks.
func quoted(words string) string { return prose.Optional("“%s”", words) }

func (e *encounter) describeOrders(actors []*table.Combatant, targets int) string {
	order := actors[0].Order
	others := table.Filter(actors, func(c *table.Combatant) bool { return c.Order.Action != order.Action })
	if len(others) > 0 {
		alike := table.Filter(actors, func(c *table.Combatant) bool { return c.Order.Action == order.Action })
		return commands.Lines(e.describeOrders(alike, targets), e.describeOrders(others, targets))
	}
	if len(actors) > 1 && targets != 1 {
		order.Target = 0
	}
	if slices.ContainsFunc(actors, func(c *table.Combatant) bool { return c.Order.Weapon != order.Weapon }) {
		order.Weapon = ""
	}
	deed := fmt.Sprintf("%s will %s", markup.Bold(arena.Names(actors)), e.describeOrder(order))
	if where := prose.Dotted(whereabouts(actors[0])...); where != "" {
		return prose.Dotted(deed, where)
	}
	return deed + "."
}

func (e *encounter) describeOrder(order table.Order) string {
	text := string(order.Action)
	switch order.Action {
	case table.Other:
		text = "do something else"
	case table.AttackOnce, table.AttackTwice:
		text = "attack"
		if target := e.Combatant(order.Target); target != nil && !target.Down() && !target.Hidden {
			text += " " + target.Name
		}
		if order.Action == table.AttackTwice {
			text += " twice"
		}
		text += prose.Optional(" (%s)", order.Weapon)
		text += explain.Terms(order.Modifiers, table.OnSkill)
		if order.Sweep {
			text += ", sweeping"
		}
		text += prose.Optional(", aiming a critical at the %s", order.Aim)
	default:
	}
	return text + prose.Optional(", guarding with %s", order.Parry)
}
