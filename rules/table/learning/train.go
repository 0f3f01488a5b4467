package learning

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var errNoSchooling = refusal.Newf("This game has no rules for training, scrolls, heroic checks or experience points.")

// Schooling returns the game's rules for teachers and experience points, if it has any.
func (l Learner) Schooling() (table.Schooling, error) {
	if rules := l.Rules.Features().Schooling; rules != nil {
		return rules, nil
	}
	return nil, errNoSchooling
}

// Attend takes a lesson, and returns what it will add to the next check in its skill.
func (l Learner) Attend(lesson table.Lesson) (bonus int, err error) {
	if err := l.Able(); err != nil {
		return 0, err
	}
	rules, err := l.Schooling()
	if err != nil {
		return 0, err
	}
	if _, waiting := l.Bank.LessonIn(lesson.Skill); waiting {
		return 0, refusal.Newf("%s has already been trained in %s, and must roll a check in it first.", l.name(), lesson.Skill)
	}
	bonus, err = rules.TrainingBonus(lesson, l.Level(lesson.Skill))
	if err == nil {
		l.Bank.Lessons = append(l.Bank.Lessons, lesson)
	}
	return bonus, err
}

// TrainWithCult spends one check on a cult's duties and another on the skill that it then trains. It returns the bonus.
func (l Learner) TrainWithCult(skill string) (bonus int, err error) {
	schooling, err := l.Schooling()
	obligations := l.Rules.Features().Obligations
	if err != nil || obligations == nil {
		return 0, errNoSchooling
	}
	target, _ := l.subject(skill)
	if target.companion != "" {
		return 0, refusal.Newf("A cult trains its members, not their spirits.")
	}
	stake := table.Stake{Skill: skill}
	stake.Teacher, err = obligations.CultTeacher(l.Sheet, target.Ability)
	if err != nil {
		return 0, err
	}
	bonus, err = schooling.TrainingBonus(table.Lesson{Skill: skill, Level: stake.Teacher}, target.Level)
	if err != nil {
		return 0, err
	}
	if len(l.placements(l.Bank.Awards, stake)) == 0 {
		return 0, refusal.Newf("A cult's training takes two unspent checks of one session: one for its duties, and one to roll (p. 121).")
	}
	return bonus, l.Choose(stake)
}

// LessonBonus is what a lesson adds as things stand: 0 once the student has outgrown it.
func (l Learner) LessonBonus(lesson table.Lesson) (bonus int) {
	if rules, err := l.Schooling(); err == nil {
		bonus, _ = rules.TrainingBonus(lesson, l.Level(lesson.Skill))
	}
	return bonus
}

// CultLessons lists the skills on the sheet that TrainWithCult would take now, with their odds if it does.
func (l Learner) CultLessons() (lessons []Prospect) {
	order := l.nextOrder()
	for _, skill := range l.Known() {
		if _, err := l.TrainWithCult(skill); err != nil {
			continue
		}
		isNew := func(stake table.Stake) bool { return stake.Order == order }
		at := slices.IndexFunc(l.Bank.Awards, func(award *table.Award) bool { return slices.ContainsFunc(award.Stakes, isNew) })
		lessons = append(lessons, l.prospect(l.Bank.Awards[at], skill))
		l.Bank.Withdraw(isNew)
	}
	return lessons
}
