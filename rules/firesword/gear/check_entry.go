package gear

import (
	"fmt"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
)

const (
	mostSides    = 100
	longestReach = 10
)

// Words implements table.Worded.
func (Shield) Words() []string {
	return table.WordsOf(NoShield, SmallShield, MediumShield, LargeShield)
}

// Vet implements table.Vetted.
func (a Armor) Vet(v *table.Vetting) {
	if usual, err := ParseArmor(a.String()); a.String() != "" && (err != nil || usual != a) {
		v.Failf("", "must be none, light, medium or heavy, one of those in iron (\"iron medium\"), or up to %d points, not %.30q", mostPoints, a.String())
	}
}

// Vet implements table.Vetted.
func (w Weapon) Vet(v *table.Vetting) {
	w.VetFigures(v)
	if w.Die == 0 && w.Parry == "" && w.Assault == nil {
		v.Failf("die", "must be from 1 to %d, unless the weapon only parries", mostSides)
	}
	if w.Reach == 0 && w.Range == 0 {
		v.Failf("reach", "is missing: a sword's is %d. A missile has a range instead", swordReach)
	}
	v.Needs("skill", w.Skill != "" || (w.Die == 0 && w.Assault == nil))
}

// VetFigures is the part of Vet that also holds for a creature's attack, which can leave fields out.
func (w Weapon) VetFigures(v *table.Vetting) {
	v.Within("die", w.Die, 0, mostSides)
	v.Within("reach", w.Reach, 0, longestReach)
	v.OnList("poison", "poisons", w.Poison)
}

// Vet implements table.Vetted.
func (a Assault) Vet(v *table.Vetting) {
	v.Needs("against", a.Against != "" || a.Spell != "")
	v.OnList("spell", "spells", a.Spell)
	v.OnList("disease", "diseases", a.Disease)
	v.Duration("lasts", a.Lasts)
}

// Damage words the weapon's die, if it has one.
func (w Weapon) Damage() string {
	return table.Figure("d%d", w.Die) + table.Figure("%+d", w.Plus)
}

// Figures implements table.Figured.
func (w Weapon) Figures(*table.Homebrew) []string {
	return []string{
		table.FigureLine(w.Damage(), table.Figure("reach %d", w.Reach), table.Figure("range %d paces", w.Range),
			table.Figure("d10 within %d", w.PointBlank), table.FigureIf(w.TwoHanded, "two-handed"), table.Figure("poison: %s", w.Poison)),
		table.FigureLine(w.Skill, w.Parry),
		homebrew.Worded(w.Modifiers), w.Assault.Describe(),
	}
}

// Describe says how the assault is resisted and what it does. For nil it is empty.
func (a *Assault) Describe() string {
	if a == nil {
		return ""
	}
	if a.Spell != "" {
		return "as " + a.Spell + table.FigureIf(a.All, ", on all foes") + table.Figure(", after %d rounds", a.Rounds)
	}
	return fmt.Sprint("against ", a.Against.Name(), table.Figure(" %+d", a.Modifier), table.FigureIf(a.All, ", all foes"),
		table.FigureIf(a.Drops, ", incapacitates"), table.Figure(": %s", a.Inflicts.Name), table.Figure(", or %s", a.Worse.Name),
		table.Figure(", and %s", a.Disease))
}
