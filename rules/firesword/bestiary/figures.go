package bestiary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
)

func (r Range) String() string {
	switch {
	case len(r) == 0:
		return ""
	case slices.Min(r) == slices.Max(r):
		return fmt.Sprint(r[0])
	default:
		return fmt.Sprint(slices.Min(r), "-", slices.Max(r))
	}
}

// Figures implements table.Figured.
func (c Creature) Figures(own *table.Homebrew) []string {
	lines := []string{table.FigureLine(
		"Size "+string(cmp.Or(c.Size, HumanSize)), table.Figure("speed %s", c.Speed), table.Figure("hide %d", c.Hide),
		table.Figure("armor %s", c.Armor.String()), table.Figure("shield %s", c.Shield), table.Figure("impact %+d", c.Impact),
		table.Figure("Power %s", c.Power), table.Figure("%d hit points", c.HitPoints), homebrew.Worded(c.Traits),
	)}
	for _, attack := range c.Attacks {
		weapon := attack.Complete(own)
		lines = append(lines, table.FigureLine(strings.TrimSpace(attack.Name+" "+cmp.Or(attack.Level.String(), c.Skill.String())),
			weapon.Damage(), table.Figure("range %d", weapon.Range), weapon.Poison, weapon.Assault.Describe()))
	}
	return append(lines,
		table.FigureLine(table.FigureIf(len(c.Parry) > 0, cmp.Or(c.ParrySkill, "Defence")+" "+c.Parry.String()),
			table.Figure("always dodges with %d", c.SureDodge)),
		table.Figure("Aura %s", c.Aura.Describe()),
		homebrew.Worded(c.Abilities), table.Figure("Innate: %s", strings.Join(c.Innate, ", ")),
		homebrew.Worded(c.Characteristics), homebrew.Worded(c.Modifiers))
}
