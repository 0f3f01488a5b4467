package combat

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

const ride = "Ride"

// attackSkill names the best that the fighter has for a weapon. Lance Attack is only for the charge (p. 14).
func (f *fighter) attackSkill(weapon *gear.Weapon) string {
	if weapon.Name == lance && !weapon.Couched && f.Character != nil {
		spear, _ := gear.WeaponNamed(f.sheet.Homebrew, longSpear)
		return f.attackSkill(&spear)
	}
	return recall(&f.kit().skills, weapon.Name, func() string {
		return f.bestWith(weapon, weapon.Skill, weapon.Name+" Attack", weapon.Name)
	})
}

// best names the highest learned skill of these, whatever its speciality; else the first.
func (f *fighter) best(wanted ...string) string {
	return f.bestSuited(func(string) bool { return true }, wanted)
}

// bestWith is best, of the styles that suit a weapon (pp. 8, 21).
func (f *fighter) bestWith(weapon *gear.Weapon, wanted ...string) string {
	return f.bestSuited(func(style string) bool { return weapon.SuitsStyle(f.sheet.Homebrew, style) }, wanted)
}

// riding names a character's Ride for their own mount, which is a horse's where it names none (p. 17).
func (f *fighter) riding() string {
	if f.Character == nil {
		return f.best(ride)
	}
	suits := func(mount string) bool {
		return strings.Contains(strings.ToLower(f.Mount), strings.ToLower(cmp.Or(mount, "horse")))
	}
	return f.bestSuited(suits, []string{ride + " (" + f.Mount + ")", ride})
}

func (f *fighter) bestSuited(suits func(speciality string) bool, wanted []string) string {
	best, highest := wanted[0], -1
	for learned, level := range f.sheet.Skills {
		base := table.BaseSkill(learned)
		isWanted := func(name string) bool { return strings.EqualFold(base, name) }
		isBetter := level > highest || (level == highest && learned < best)
		if isBetter && slices.ContainsFunc(wanted, isWanted) && suits(table.Speciality(learned)) {
			best, highest = learned, level
		}
	}
	return best
}

// ability is a weapon skill as the fighter can use it from where they sit.
func (f *fighter) ability(skill string, tags ...string) table.Ability {
	ability := f.sheet.Ability(skill, tags...)
	if f.Mount != "" {
		ability.Modifiers = f.withSaddleLimit(ability.Modifiers)
	}
	return ability
}

func (f *fighter) withSaddleLimit(modifiers table.Modifiers) table.Modifiers {
	return modifiers.With(table.SkillCap, "limited by Ride", f.sheet.SaddleLimit(f.riding(), f.Mount))
}

// Stance is the game's table.Features.Stance: Horse Mastery is no help on another beast (p. 68).
func Stance(who *table.Combatant) []string {
	if sheet.IsHorse(who.Mount) {
		return nil
	}
	return []string{"on another beast"}
}

var inSaddle, _ = table.Modifiers(skills.Circumstances()).Find(skills.Mounted)

// InSaddle is the game's table.Features.InSaddle (pp. 17, 68).
func InSaddle(of table.Sheet, name string, rider func() *table.Combatant) table.Modifiers {
	skill, _ := skills.Lookup(of.(*sheet.Sheet).Homebrew, name)
	if !skill.Suits(inSaddle) {
		return nil
	}
	if who := rider(); who.Mount != "" {
		return fighterOf(who).withSaddleLimit(nil)
	}
	return nil
}
