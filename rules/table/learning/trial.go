package learning

import (
	"cmp"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// A trial is a session's checks in one skill, with all that bears on them worked out.
type trial struct {
	rules  table.Advancement
	target subject
	// rolls are the checks that draw dice, with any training in their bonus.
	rolls []table.Stake
	// start is the advance before any die.
	start Advance
}

func (l Learner) trial(award *table.Award, skill string) (t trial, there bool) {
	t.rules = l.Rules
	t.target, there = l.subject(skill)
	t.start = Advance{Session: award.Session, Skill: skill, From: t.target.Level, To: t.target.Level}
	stakes := award.StakesIn(skill)
	if award.HasEarned(skill) {
		stakes = append(stakes, table.Stake{})
	}
	for _, stake := range stakes {
		if stake.Point {
			t.start.Invested++
			continue
		}
		if stake.Teacher > 0 {
			stake.Bonus += l.LessonBonus(table.Lesson{Skill: skill, Level: stake.Teacher})
		} else if lesson, waiting := l.Bank.LessonIn(skill); waiting && !t.start.taught {
			stake.Bonus, t.start.taught = stake.Bonus+l.LessonBonus(lesson), true
		}
		t.rolls = append(t.rolls, stake)
	}
	if rules, err := l.Schooling(); err == nil && t.start.Invested > 0 {
		t.start.Points, t.start.Needed = l.Bank.Points[skill]+t.start.Invested, rules.PointsToRise(t.target.Level)
	}
	return t, there
}

// draw rolls each check, and keeps the best. It changes nothing.
func (t trial) draw(source dice.Source) Advance {
	advance, most := t.start, t.target.most
	for _, stake := range t.rolls {
		check := t.rules.RollCheck(t.target.figures, t.target.Ability, stake.Bonus, source)
		advance.Checks = append(advance.Checks, check)
		advance.To = max(advance.To, min(advance.From+check.Gain, cmp.Or(stake.Cap, most), most))
	}
	// A skill that a die has raised keeps its points for another session.
	if advance.Invested > 0 && advance.Points >= advance.Needed && advance.To == advance.From && advance.To < most {
		advance.To, advance.Points = advance.To+1, advance.Points-advance.Needed
	}
	return advance
}
