package learning

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Find returns the name of the skill that query means. It refuses what checks cannot raise.
func (l Learner) Find(query string) (string, error) {
	theirs := l.CompanionAbilities()
	ability, err := table.FindAbility(l.Sheet, query)
	if len(theirs) > 0 && (err != nil || strings.Contains(query, ":")) {
		if name, missing := names.Match("companion's skill", query, theirs); missing == nil || strings.Contains(query, ":") {
			return name, missing
		}
	}
	switch {
	case err != nil:
		return "", err
	case !ability.TakesChecks:
		return "", refusal.Newf("%s cannot be raised with checks.", ability.Name)
	case ability.Characteristic && table.Rating(l.Sheet, ability.Name).Barred != "":
		return "", refusal.Newf("%s has no %s on the sheet.", l.name(), ability.Name)
	case ability.Unlearned && len(l.Sheet.Core().Skills) >= table.MaxSkills:
		return "", table.ErrTooManySkills
	default:
		return spelledAs(ability.Name, l.mentioned()), nil
	}
}

func (l Learner) FindAll(list string) (skills []string, err error) {
	for _, query := range names.Split(list) {
		skill, err := l.Find(query)
		if err != nil {
			return nil, err
		}
		skills = append(skills, spelledAs(skill, skills))
	}
	return skills, nil
}

// mentioned lists the skills that the sheet or the bank names.
func (l Learner) mentioned() []string {
	all, stakes := l.Sheet.Core().SkillNames(), slices.Clone(l.Bank.Queued)
	for _, award := range l.Bank.Awards {
		stakes, all = append(stakes, award.Stakes...), slices.Concat(all, award.Used, award.Rolled)
		for _, earned := range award.Earned {
			all = append(all, earned.Skill)
		}
	}
	for _, stake := range stakes {
		all = append(all, stake.Skill)
	}
	for _, lesson := range l.Bank.Lessons {
		all = append(all, lesson.Skill)
	}
	return all
}

// spelledAs keeps a new speciality that is typed in two ways from passing as two skills.
func spelledAs(skill string, earlier []string) string {
	spelled, _ := names.Exact(skill, earlier)
	return cmp.Or(spelled, skill)
}
