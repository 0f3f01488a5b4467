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

func narration(c *commands.Context) string {
	if !c.Has(sayOption) {
		return ""
	}
	return "“" + c.Text(sayOption) + "”"
}

func (e *encounter) describeOrders(actors []*table.Combatant, targets int) string {
	order := actors[0].Order
	if others := arena.Keep(actors, func(c *table.Combatant) bool { return c.Order.Action != order.Action }); len(others) > 0 {
		alike := arena.Keep(actors, func(c *table.Combatant) bool { return c.Order.Action == order.Action })
		return commands.Lines(e.describeOrders(alike, targets), e.describeOrders(others, targets))
	}
	if len(actors) > 1 && targets != 1 {
		order.Target = 0
	}
	if slices.ContainsFunc(actors, func(c *table.Combatant) bool { return c.Order.Weapon != order.Weapon }) {
		order.Weapon = ""
	}
	deed := fmt.Sprintf("%s will %s", markup.Bold(arena.List(actors)), e.describeOrder(order))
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
		if order.Weapon != "" {
			text += " (" + order.Weapon + ")"
		}
		if text += explain.Terms(order.Modifiers, table.OnSkill); order.Sweep {
			text += ", sweeping"
		}
		text += prose.Optional(", aiming a critical at the %s", order.Aim)
	default:
	}
	if order.Parry != "" {
		text += ", guarding with " + order.Parry
	}
	return text
}
