package gear

import (
	"fmt"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
)

const (
	maxSides     = 100
	longestReach = 10
)

// Words implements table.Worded.
func (Shield) Words() []string { return table.WordsOf(Shields...) }

func (a Armor) Vet(v *table.Vetting) {
	if usual, err := ParseArmor(a.String()); a.String() != "" && (err != nil || usual != a) {
		v.Failf("", "must be "+armorForms+", not %.30q", maxPoints, a.String())
	}
}

func (w Weapon) Vet(v *table.Vetting) {
	w.VetFigures(v)
	if w.Die == 0 && w.Parry == "" && w.Assault == nil {
		v.Failf("die", "must be from 1 to %d, unless the weapon only parries", maxSides)
	}
	if w.Reach == 0 && w.Range == 0 {
		v.Failf("reach", "is missing: a sword's is %d. A missile has a range instead", swordReach)
	}
	v.Needs("skill", w.Skill != "" || (w.Die == 0 && w.Assault == nil))
}

// VetFigures is the part of Vet that also holds for a creature's attack, which can leave fields out.
func (w Weapon) VetFigures(v *table.Vetting) {
	v.Within("die", w.Die, 0, maxSides)
	v.Within("reach", w.Reach, 0, longestReach)
	v.OnList("poison", "poisons", w.Poison)
}

func (a Assault) Vet(v *table.Vetting) {
	v.Needs("against", a.Against != "" || a.Spell != "" || a.Boon || a.FeedsOn != "")
	v.OnList("spell", "spells", a.Spell)
	v.OnList("disease", "diseases", a.Disease)
	v.Duration("lasts", a.Lasts)
}

// Damage words the weapon's die, if it has one.
func (w Weapon) Damage() string { return prose.Optional("d%d", w.Die) + prose.Optional("%+d", w.Plus) }

// Figures implements table.Figured.
func (w Weapon) Figures(*table.Homebrew) []string {
	return []string{
		prose.Dotted(w.Damage(), prose.Optional("reach %d", w.Reach), prose.Optional("range %d paces", w.Range),
			prose.Optional("d10 within %d", w.PointBlank), prose.If(w.TwoHanded, "two-handed"), prose.Optional("poison: %s", w.Poison)),
		prose.Dotted(w.Skill, w.Parry),
		homebrew.Worded(w.Modifiers), w.Assault.Describe(),
	}
}

// Describe says how the assault is resisted and what it does. For nil it is empty.
func (a *Assault) Describe() string {
	if a == nil {
		return ""
	}
	if a.Boon {
		return "gives " + a.Inflicts.Name + prose.Optional(", to one for each %d hit points", a.HitPointsEach)
	}
	if a.FeedsOn != "" {
		return "on a failure, incapacitates one who is " + a.FeedsOn
	}
	if a.Spell != "" {
		return "as " + a.Spell + prose.If(a.All, ", on all foes") + prose.Optional(", after %d rounds", a.Rounds)
	}
	return fmt.Sprint("against ", a.Against.Name(), prose.Optional(" %+d", a.Modifier), prose.If(a.All, ", all foes"),
		prose.If(a.Drops, ", incapacitates"), prose.Optional(": %s", a.Inflicts.Name), prose.Optional(", or %s", a.Worse.Name),
		prose.Optional(", and %s", a.Disease))
}
