package creatures

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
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
	lines := []string{prose.Dotted(
		"Size "+string(cmp.Or(c.Size, HumanSize)), prose.Optional("speed %s", c.Speed), prose.Optional("hide %d", c.Hide),
		prose.Optional("armor %s", c.Armor.String()), prose.Optional("shield %s", c.Shield), prose.Optional("impact %+d", c.Impact),
		prose.Optional("Power %s", c.Power), prose.Optional("%d hit points", c.HitPoints), homebrew.Worded(c.Traits),
	)}
	for _, attack := range c.Attacks {
		weapon := attack.Complete(own)
		lines = append(lines, prose.Dotted(strings.TrimSpace(attack.Name+" "+cmp.Or(attack.Level.String(), c.Skill.String())),
			weapon.Damage(), prose.Optional("range %d", weapon.Range), weapon.Poison, weapon.Assault.Describe()))
	}
	return append(lines,
		prose.Dotted(prose.If(len(c.Parry) > 0, cmp.Or(c.ParrySkill, "Defence")+" "+c.Parry.String()),
			prose.Optional("always dodges with %d", c.SureDodge)),
		prose.Optional("Aura %s", c.Aura.Describe()),
		homebrew.Worded(c.Abilities), prose.Optional("Innate: %s", strings.Join(c.Innate, ", ")),
		homebrew.Worded(c.Characteristics), homebrew.Worded(c.Modifiers))
}
