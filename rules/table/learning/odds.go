package learning

import (
	"math"
	"slices"

	"lawspeaker/rules/table"
)

// Odds are exact: what a session's checks in one skill will do.
type Odds struct {
	// Chance is that of any gain, and Expected the mean gain.
	Chance, Expected float64
}

// odds runs the real draw on every way that its dice can fall.
func (l Learner) odds(award *table.Award, skill string) (odds Odds) {
	trial, _ := l.trial(award, skill)
	for throw := (&everyThrow{}); ; {
		advance := trial.draw(throw)
		if gain := advance.To - advance.From; gain > 0 {
			odds.Chance += throw.chance()
			odds.Expected += throw.chance() * float64(gain)
		}
		if !throw.next() {
			odds.Chance, odds.Expected = settle(odds.Chance), settle(odds.Expected)
			return odds
		}
	}
}

// settle drops the error that adding many small chances leaves.
func settle(sum float64) float64 { return math.Round(sum*1e10) / 1e10 }

// everyThrow is a dice.Source that counts through all sequences of faces, like an odometer.
type everyThrow struct {
	dice []die
	at   int
}

type die struct{ face, sides int }

func (t *everyThrow) Roll(sides int) int {
	if t.at == len(t.dice) {
		t.dice = append(t.dice, die{1, sides})
	}
	t.at++
	return t.dice[t.at-1].face
}

func (t *everyThrow) chance() float64 {
	ways := 1
	for _, each := range t.dice {
		ways *= each.sides
	}
	return 1 / float64(ways)
}

func (t *everyThrow) next() bool {
	t.at = 0
	for last := len(t.dice) - 1; last >= 0; last-- {
		if t.dice[last].face++; t.dice[last].face <= t.dice[last].sides {
			return true
		}
		t.dice = t.dice[:last]
	}
	return false
}

// A Prospect is a skill with the odds of its checks from one session.
type Prospect struct {
	Skill   string
	Level   int
	Session int
	Odds
	// Used means that it was rolled in that session.
	Used bool
	// Stakes and Earned are the checks that the odds count.
	Stakes []table.Stake
	Earned bool
}

func (l Learner) prospect(award *table.Award, skill string) Prospect {
	return Prospect{
		Skill: skill, Level: l.Level(skill), Session: award.Session, Odds: l.odds(award, skill),
		Used: slices.Contains(award.Used, skill), Stakes: award.StakesIn(skill), Earned: award.HasEarned(skill),
	}
}

// Waiting lists what Roll would draw, in its order.
func (l Learner) Waiting() (waiting []Prospect) {
	for _, next := range l.turns(EverySession) {
		waiting = append(waiting, l.prospect(next.award, next.skill))
	}
	return waiting
}

// Choices lists each skill that the next check may go into, with its odds if it does: those used in play first.
func (l Learner) Choices() []Prospect {
	var used, others []Prospect
	quotas := l.Quotas()
	for _, skill := range l.candidates(l.Bank.Awards) {
		place, legal := l.placeFirst(l.Bank.Awards, skill, quotas)
		if !legal {
			continue
		}
		prospect := l.prospect(place.award, skill)
		place.undo()
		prospect.Used = slices.ContainsFunc(l.Bank.Awards, func(award *table.Award) bool { return award.Left() > 0 && slices.Contains(award.Used, skill) })
		if prospect.Used {
			used = append(used, prospect)
		} else {
			others = append(others, prospect)
		}
	}
	return append(used, others...)
}

// candidates are the skills on the sheet, and the unlearned ones that were tried or taught.
func (l Learner) candidates(awards []*table.Award) []string {
	all := l.Known()
	add := func(skill string) {
		if _, there := l.subject(skill); there && !slices.Contains(all, skill) && len(all) < table.MaxSkills {
			all = append(all, skill)
		}
	}
	for _, award := range awards {
		for _, skill := range award.Used {
			add(skill)
		}
	}
	for _, lesson := range l.Bank.Lessons {
		add(lesson.Skill)
	}
	return all
}
