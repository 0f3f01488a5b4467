package creatures

import (
	"cmp"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
)

const maxAttacks = 10

// Words implements table.Worded.
func (Size) Words() []string { return table.WordsOf(Sizes()...) }

// Words implements table.Worded.
func (Speed) Words() []string { return table.WordsOf(speeds...) }

// Vet implements table.Vetted.
func (r Range) Vet(v *table.Vetting) {
	if len(r) > 2 {
		v.Failf("", "must be one level, as in [15], or the lowest and the highest, as in [15, 20]")
	}
}

// Vet implements table.Vetted.
func (c Creature) Vet(v *table.Vetting) {
	v.Within("attacks", len(c.Attacks), 0, maxAttacks)
	v.Dice("power", c.Power)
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

// Vet implements table.Vetted.
func (a Attack) Vet(v *table.Vetting) {
	v.Needs("name", a.Name != "")
	v.OnShelf("like", gear.Weapons, a.Like)
	a.VetFigures(v)
	if _, made := gear.Weapons.Get(v.Own, cmp.Or(a.Like, a.Name)); !made && a.Like == "" && a.Die == 0 && a.Assault == nil {
		v.Failf("die", "is missing: an attack needs a die with at least 1 side, an assault, or the name of a weapon")
	}
}
