package learning

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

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
	l = l.searching()
	l.FollowPlan(last)
	quotas := l.Quotas()
	for _, award := range l.awardsThrough(last) {
		l.fill(award, quotas)
	}
}

// Suggestion lists what Suggest would choose, without choosing it.
func (l Learner) Suggestion() (skills []string) {
	first := l.nextOrder()
	l.Suggest(EverySession)
	for _, stake := range l.Bank.Choices() {
		if stake.Order >= first {
			skills = append(skills, stake.Skill)
		}
	}
	l.Bank.Withdraw(func(stake table.Stake) bool { return stake.Order >= first })
	return skills
}

// A candidate is a skill for an award's next check.
type candidate struct {
	skill string
	// claimed counts the titles that still ask for it, and used is 1 if it was rolled in the session.
	claimed, used int
	// worth is what the check adds to the expected gain.
	worth float64
}

func (l Learner) fill(award *table.Award, quotas []table.Quota) {
	only := []*table.Award{award}
	var open []candidate
	consider := func(skill string) {
		if place, legal := l.placeFirst(only, skill, quotas); legal {
			each := candidate{skill: skill, worth: l.odds(award, skill).Expected}
			place.undo()
			each.worth = dice.Settled(each.worth - l.odds(award, skill).Expected)
			if slices.Contains(award.Used, skill) {
				each.used = 1
			}
			open = append(open, each)
		}
	}
	for _, skill := range l.candidates(only) {
		consider(skill)
	}
	for len(open) > 0 && award.Left() > award.Ready() {
		rank(open, award, quotas)
		best := open[0].skill
		open = open[1:]
		if _, legal := l.placeFirst(only, best, quotas); legal {
			consider(best)
		}
	}
}

func rank(open []candidate, award *table.Award, quotas []table.Quota) {
	for i := range open {
		open[i].claimed = 0
	}
	for _, quota := range quotas {
		owing := Owing(award, quota)
		for i, each := range open {
			if owing > 0 && quota.Counts(each.skill) {
				open[i].claimed++
			}
		}
	}
	slices.SortStableFunc(open, func(x, y candidate) int {
		return cmp.Or(y.claimed-x.claimed, y.used-x.used, cmp.Compare(y.worth, x.worth))
	})
}
