package learning

import (
	"math"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// Odds are exact: what a session's checks in one skill will do.
type Odds struct {
	// Chance is that of any gain, and Expected the mean gain.
	Chance, Expected float64
}

func (l Learner) odds(award *table.Award, skill string) Odds {
	t, _ := l.trial(award, skill)
	if l.known == nil {
		return t.odds()
	}
	for _, earlier := range l.known.odds[skill] {
		if t.drawsAs(earlier.trial) {
			return earlier.Odds
		}
	}
	odds := t.odds()
	l.known.odds[skill] = append(l.known.odds[skill], reckoned{t, odds})
	return odds
}

// odds runs the real draw on every way that its dice can fall.
func (t trial) odds() (odds Odds) {
	// No skill takes more than a few checks in a session, so there is no limit to refuse by.
	_ = dice.Enumerate(math.MaxInt, func(throw *dice.Every) Advance { return t.draw(throw) }, func(advance Advance, chance float64) {
		if gain := advance.To - advance.From; gain > 0 {
			odds.Chance += chance
			odds.Expected += chance * float64(gain)
		}
	})
	return Odds{dice.Settled(odds.Chance), dice.Settled(odds.Expected)}
}

// A Prospect is a skill with the odds of its checks from one session.
type Prospect struct {
	Skill string
	Level int
	Odds
	// Used means that it was rolled in that session.
	Used bool
	// Stakes and Earned are the checks that the odds count.
	Stakes []table.Stake
	Earned bool
}

func (l Learner) prospect(award *table.Award, skill string) Prospect {
	return Prospect{
		Skill: skill, Level: l.Level(skill), Odds: l.odds(award, skill),
		Used: slices.Contains(award.Used, skill), Stakes: award.StakesIn(skill), Earned: award.HasEarned(skill),
	}
}

// Waiting lists what Roll would draw, in its order.
func (l Learner) Waiting() (waiting []Prospect) {
	l = l.searching()
	for _, next := range l.turns(EverySession) {
		waiting = append(waiting, l.prospect(next.award, next.skill))
	}
	return waiting
}

// Choices lists each skill that the next check may go into, with its odds if it does: those used in play first.
func (l Learner) Choices() []Prospect {
	var used, others []Prospect
	l = l.searching()
	quotas := l.Quotas()
	for _, skill := range l.candidates(l.Bank.Awards) {
		place, legal := l.placeFirst(l.Bank.Awards, table.Stake{Skill: skill}, quotas)
		if !legal {
			continue
		}
		prospect := l.prospect(place.award, skill)
		place.undo()
		prospect.Used = slices.ContainsFunc(l.Bank.Awards, func(award *table.Award) bool {
			return award.Left() > 0 && slices.Contains(award.Used, skill)
		})
		if prospect.Used {
			used = append(used, prospect)
		} else {
			others = append(others, prospect)
		}
	}
	return append(used, others...)
}

// candidates are the skills on the sheet, and the unlearned ones that were tried, taught, chosen or aimed at.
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
	wished := l.Aimed()
	for _, habit := range l.Bank.Habits {
		wished = append(wished, habit.Chosen...)
	}
	for _, skill := range wished {
		add(skill)
	}
	return all
}
