package learning

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// EverySession, as the last session to act on, means them all.
const EverySession = math.MaxInt

// An Advance is what one session's checks did for one skill.
type Advance struct {
	Session  int
	Skill    string
	From, To int
	Checks   []table.Check
	// Invested is how many checks became experience points. Points is how many the skill then has, of the Needed.
	Invested, Points, Needed int

	taught bool
}

// A turn is one skill of one award.
type turn struct {
	award *table.Award
	skill string
	order int
}

// Roll draws the chosen, granted and earned checks of the sessions up to the last, and raises the skills.
// Unspent checks stay, and so do all of one who is barred.
func (l Learner) Roll(last int, source dice.Source) (advances []Advance) {
	if l.Barred != "" {
		return nil
	}
	l.Bank.Withdraw(func(stake table.Stake) bool {
		_, there := l.subject(stake.Skill)
		return !there
	})
	for _, next := range l.turns(last) {
		if trial, there := l.trial(next.award, next.skill); there {
			advance := trial.draw(source)
			l.apply(advance, trial.target)
			advances = append(advances, advance)
		}
		if slices.ContainsFunc(next.award.StakesIn(next.skill), isOwnChoice) {
			l.Bank.NoteHabit(table.Habit{Session: next.award.Session, Chosen: []string{next.skill}})
		}
		next.award.Rolled = append(next.award.Rolled, next.skill)
		next.award.Earned = slices.DeleteFunc(next.award.Earned, func(earned table.Earned) bool { return earned.Skill == next.skill })
	}
	l.Bank.Tidy()
	return advances
}

func isOwnChoice(stake table.Stake) bool { return stake.Chosen() && !stake.Suggested }

func (l Learner) awardsThrough(last int) []*table.Award {
	return slices.DeleteFunc(slices.Clone(l.Bank.Awards), func(award *table.Award) bool { return award.Session > last })
}

// turns lists the player's choices as named, then the other skills by name.
func (l Learner) turns(last int) (turns []turn) {
	for _, award := range l.awardsThrough(last) {
		stakes, orders := award.Pending(), map[string]int{}
		for _, earned := range award.Earned {
			stakes = append(stakes, table.Stake{Skill: earned.Skill})
		}
		for _, stake := range stakes {
			orders[stake.Skill] = min(cmp.Or(orders[stake.Skill], math.MaxInt), cmp.Or(stake.Order, math.MaxInt))
		}
		for skill, order := range orders {
			turns = append(turns, turn{award, skill, order})
		}
	}
	slices.SortFunc(turns, func(x, y turn) int {
		return cmp.Or(cmp.Compare(x.order, y.order), strings.Compare(strings.ToLower(x.skill), strings.ToLower(y.skill)),
			x.award.Session-y.award.Session, strings.Compare(x.skill, y.skill))
	})
	return turns
}

func (l Learner) apply(advance Advance, target subject) {
	if advance.To > advance.From {
		target.raise(l.Sheet, advance.To)
	}
	if advance.taught {
		l.Bank.Lessons = slices.DeleteFunc(l.Bank.Lessons, func(lesson table.Lesson) bool { return lesson.Skill == advance.Skill })
	}
	if advance.Invested > 0 {
		if l.Bank.Points == nil {
			l.Bank.Points = map[string]int{}
		}
		l.Bank.Points[advance.Skill] = advance.Points
		if advance.Points == 0 {
			delete(l.Bank.Points, advance.Skill)
		}
	}
}
