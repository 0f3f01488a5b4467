package combat

import (
	"cmp"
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
	if where := whereabouts(actors[0]); where != "" {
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
		text += prose.If(order.Action == table.AttackTwice, " twice")
		text += prose.Optional(" (%s)", order.Weapon)
		text += explain.Terms(order.Modifiers, table.OnSkill)
		text += prose.If(order.Sweep, ", sweeping")
		text += prose.Optional(", aiming "+prose.If(!order.Aimed, "a critical ")+"at the %s", order.Aim)
	default:
	}
	return text + prose.Optional(", guarding with %s", order.Parry)
}

func (e *encounter) describe(combatant *table.Combatant) string {
	parts := []string{combatant.Name}
	if player := e.Player(combatant); player != "" {
		parts[0] += " (" + markup.User(player) + ")"
	}
	parts = append(parts, prose.If(combatant.Hidden, markup.Bold("hidden")))
	if combatant.Down() {
		return prose.Dotted(append(parts, markup.Bold("down"), combatant.Note)...)
	}
	ready := e.Settings.PlayByPost && combatant.Ready && !combatant.ActsUnasked()
	parts = append(parts, e.describeDeed(combatant), prose.If(ready, "ready"), whereabouts(combatant))
	parts = slices.Concat(parts, e.Rules.Status(combatant), e.marks(combatant))
	if e.isTracker() || !e.Controls(combatant) {
		return prose.Dotted(parts...)
	}
	tactic := prose.If(e.c.IsGM(), string(combatant.Tactic))
	return prose.Dotted(parts...) + "\n  " + prose.Dotted(append(e.Rules.Figures(combatant), tactic)...)
}

// describeDeed keeps the name of a foe's spell from the players.
func (e *encounter) describeDeed(combatant *table.Combatant) string {
	switch {
	case combatant.Morale != "":
		return string(combatant.Morale)
	case combatant.Casting == nil:
		return e.describeOrder(combatant.Order)
	case combatant.Side == table.Party || e.c.IsGM():
		return "cast " + combatant.Casting.Spell + prose.If(combatant.Order.Spell != nil, " each round") + e.besidesSpell(combatant)
	default:
		return "cast a spell"
	}
}

func (e *encounter) besidesSpell(caster *table.Combatant) string {
	switch {
	case caster.Casting.Second != nil:
		return ", and then " + caster.Casting.Second.Spell
	case caster.Casting.AndAttack:
		return ", and " + e.describeOrder(caster.Order)
	default:
		return ""
	}
}

// marks are a combatant's note, and the effects that may end during the fight. Longer ones are on the sheet.
func (e *encounter) marks(combatant *table.Combatant) (parts []string) {
	for _, effect := range *combatant.Effects() {
		// The size of a foe's spell is one of their figures.
		if combatant.Side != table.Party && (e.isTracker() || !e.c.IsGM()) {
			effect.Name = cmp.Or(effect.Magic.Spell, effect.Name)
		}
		switch {
		case effect.LastsRounds():
			parts = append(parts, fmt.Sprintf("%s (through round %d)", effect.Name, effect.Until.Round))
		case effect.Until.Episode || (effect.Until.Time > 0 && combatant.Character == nil):
			parts = append(parts, effect.Name)
		}
	}
	return append(parts, prose.Given(quoted(combatant.Note))...)
}

func whereabouts(combatant *table.Combatant) string {
	distance := ""
	if paces := -combatant.Side.Ahead() * combatant.Position; paces > 0 {
		distance = prose.Count(paces, "pace") + " off"
	} else if paces < 0 {
		distance = prose.Count(-paces, "pace") + " ahead"
	}
	return prose.Dotted(prose.If(combatant.Back, "back rank"), prose.Optional("riding %s", combatant.Mount), distance)
}
