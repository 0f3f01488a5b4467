package table

import (
	"errors"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// Luck is the name of a roll for mere chance, and its tag.
const Luck = "luck"

// AbilityNames lists all that a character can roll: their own entries, then the game's other skills.
func AbilityNames(sheet Sheet) (own, unlearned []string) {
	own = sheet.Core().SkillNames()
	// Someone with Cult Lore (Vijeta) who asks for "cult lore" means that, not a new skill.
	covered := make(map[string]bool, len(own))
	for _, name := range own {
		covered[BaseSkill(name)] = true
	}
	unlearned = slices.DeleteFunc(slices.Clone(sheet.StandardSkills()), func(name string) bool { return covered[name] })
	return append(own, CharacteristicsOf(sheet).Names...), unlearned
}

// BaseSkill is a skill's name without its speciality.
func BaseSkill(name string) string {
	base, _, _ := strings.Cut(name, "(")
	return strings.TrimSpace(base)
}

// Speciality is what a skill's name has in brackets, if anything.
func Speciality(name string) string {
	_, rest, _ := strings.Cut(name, "(")
	return strings.TrimSpace(strings.TrimSuffix(rest, ")"))
}

func FindAbility(sheet Sheet, query string) (Ability, error) {
	if found, ok := CharacteristicsOf(sheet).Find(query); ok {
		return sheet.Ability(found.Name), nil
	}
	// Most rolls name a learned skill in full, which needs no lists.
	if name, learned := sheet.Core().Learned(query); learned {
		return sheet.Ability(name), nil
	}
	own, unlearned := AbilityNames(sheet)
	lucky := sheet.SheetFeatures().Luck
	if _, isSkill := names.Exact(query, own); lucky != "" && names.Fold(query) == Luck && !isSkill {
		return sheet.Ability(lucky, Luck), nil
	}
	if name, ok := withSpeciality(sheet, query); ok {
		unlearned = append(unlearned, name)
		// Cult Lore (Orla) is another cult, not a slip for Cult Lore (Orli).
		own = slices.DeleteFunc(own, func(known string) bool { return !strings.HasPrefix(names.Fold(known), names.Fold(name)) })
	}
	name, err := names.Match("skill", query, own, unlearned)
	if withKeyword := sheet.SheetFeatures().SkillWithKeyword; errors.Is(err, names.ErrUnknown) && withKeyword != nil {
		if skill := withKeyword(sheet.Core().Homebrew, query); skill != "" {
			name, err = names.Match("skill", skill, own, unlearned)
		}
	}
	if err != nil {
		return Ability{}, err
	}
	return sheet.Ability(name), nil
}

// NumberNamed gives the level of a characteristic or a learned skill, for use inside dice.
func NumberNamed(sheet Sheet, name string) (int64, bool) {
	if skill, ok := names.Exact(name, sheet.Core().SkillNames()); ok {
		name = skill
	}
	rating := Rating(sheet, name)
	return int64(rating.Level), !rating.Unlearned && rating.Barred == ""
}

// Usable refuses an ability that the character cannot roll now.
func Usable(sheet Sheet, ability Ability) error {
	if ability.Barred != "" {
		return refusal.Newf("%s %s, and cannot roll %s.", sheet.Core().Name, ability.Barred, ability.Name)
	}
	_, learned := sheet.Core().Learned(ability.Name)
	if !learned && !ability.Unlearned {
		return nil
	}
	if state := Senseless(sheet); state != "" {
		return refusal.Newf("%s is %s, and can use no skill. A characteristic or a level can still be rolled.", sheet.Core().Name, state)
	}
	return nil
}

// Senseless names the state that keeps a character from every skill, if they are in one.
func Senseless(sheet Sheet) string {
	if senseless := sheet.SheetFeatures().Senseless; senseless != nil {
		return senseless(sheet)
	}
	return ""
}

// withSpeciality spells a standard skill that has a speciality in brackets.
func withSpeciality(sheet Sheet, name string) (string, bool) {
	base, rest, bracketed := strings.Cut(name, "(")
	if !bracketed || !strings.HasSuffix(rest, ")") {
		return "", false
	}
	standard, ok := names.Exact(base, sheet.StandardSkills())
	spelled, err := names.Tidy("skill", standard+" ("+Speciality(name)+")")
	return spelled, ok && err == nil
}
