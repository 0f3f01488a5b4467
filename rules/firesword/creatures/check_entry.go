package creatures

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
)

const maxAttacks = 10

// Words implements table.Worded.
func (Size) Words() []string { return table.WordsOf(Sizes()...) }

// Words implements table.Worded.
func (Speed) Words() []string { return table.WordsOf(speeds...) }

func (r Range) Vet(v *table.Vetting) {
	if len(r) > 2 {
		v.Failf("", "must be one level, as in [15], or the lowest and the highest, as in [15, 20]")
	}
}

func (c Creature) Vet(v *table.Vetting) {
	v.Within("attacks", len(c.Attacks), 0, maxAttacks)
	v.Dice("power", c.Power)
	v.Dice("charm", c.Charm)
	for _, key := range table.Characteristics {
		v.Dice("characteristics."+string(key), c.Characteristics[key])
	}
	for at, attack := range c.Attacks {
		if _, resisted := table.CharacteristicNamed(attack.Skill); len(c.Skill)+len(attack.Level) == 0 && !resisted {
			v.Failf(table.FieldOf("attacks", at, "level"), "is missing: give each attack a level, or the creature a skill, such as [15]")
		}
	}
	for _, name := range c.Innate {
		if len(c.Abilities[name]) == 0 {
			v.Failf("innate", "names %.30q, which is not among the abilities", name)
		}
	}
	v.Needs("hit_points", c.HitPoints > 0 || !c.Has(Elemental))
}

func (a Attack) Vet(v *table.Vetting) {
	v.Needs("name", a.Name != "")
	v.OnShelf("like", gear.Weapons, a.Like)
	a.VetFigures(v)
	if _, made := gear.Weapons.Get(v.Own, cmp.Or(a.Like, a.Name)); !made && a.Like == "" && a.Die == 0 && a.Assault == nil {
		v.Failf("die", "is missing: an attack needs a die with at least 1 side, an assault, or the name of a weapon")
	}
}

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
		homebrew.Worded(c.Characteristics), homebrew.Worded(c.Modifiers), strings.Join(c.Notes, " "))
}
