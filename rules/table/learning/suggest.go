package learning

import (
	"cmp"
	"slices"

	"lawspeaker/rules/table"
)

// sameOdds is the least difference in expected gain that is not an error of rounding.
const sameOdds = 1e-9

// FollowPlan spends the checks of the sessions up to the last on the plan's skills, passing over what is not legal.
func (l Learner) FollowPlan(last int) {
	quotas := l.Quotas()
	for _, award := range l.awardsThrough(last) {
		wanted := map[string]int{}
		for _, skill := range l.Bank.Plan.Skills {
			wanted[skill]++
			if _, there := l.subject(skill); there && len(award.StakesIn(skill)) < wanted[skill] {
				l.placeFirst([]*table.Award{award}, skill, quotas)
			}
		}
	}
}

// Suggest spends all that it legally can of the sessions up to the last: on the plan, on what titles claim, then for
// the best expected gain among the skills that were used, and last among the others.
func (l Learner) Suggest(last int) {
	l.FollowPlan(last)
	quotas := l.Quotas()
	for _, award := range l.awardsThrough(last) {
		only, worth := []*table.Award{award}, map[string]float64{}
		candidates := l.candidates(only)
		for {
			best, found := l.best(award, candidates, quotas, worth)
			if !found {
				break
			}
			l.placeFirst(only, best, quotas)
			delete(worth, best)
		}
	}
}

// A merit ranks a candidate.
type merit struct {
	quotas, used int
	gain         float64
}

func (m merit) beats(other merit) bool {
	if order := cmp.Or(m.quotas-other.quotas, m.used-other.used); order != 0 {
		return order > 0
	}
	return m.gain > other.gain+sameOdds
}

// best finds the skill for an award's next check. Worth remembers what one more check adds to each.
func (l Learner) best(award *table.Award, candidates []string, quotas []table.Quota, worth map[string]float64) (best string, found bool) {
	owed := slices.DeleteFunc(slices.Clone(quotas), func(quota table.Quota) bool { return Owing(award, quota) == 0 })
	var top merit
	for _, skill := range candidates {
		place, legal := l.placeFirst([]*table.Award{award}, skill, quotas)
		if !legal {
			continue
		}
		gain, known := worth[skill]
		if !known {
			gain = l.odds(award, skill).Expected
		}
		if place.undo(); !known {
			gain -= l.odds(award, skill).Expected
			worth[skill] = gain
		}
		each := merit{gain: gain}
		for _, quota := range owed {
			if quota.Counts(skill) {
				each.quotas++
			}
		}
		if slices.Contains(award.Used, skill) {
			each.used = 1
		}
		if !found || each.beats(top) {
			best, top, found = skill, each, true
		}
	}
	return best, found
}
