package learning

import (
	"cmp"
	"math"
	"slices"
	"strings"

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
				l.placeFirst([]*table.Award{award}, table.Stake{Skill: skill}, quotas)
			}
		}
	}
}

// A Suggestion is one check's skill, with why in a few words.
type Suggestion struct{ Skill, Why string }

// Suggest spends all that it legally can of the sessions up to the last: on the plan, on what titles claim, and then
// where the gain is worth most to this character.
func (l Learner) Suggest(last int) (made []Suggestion) {
	l = l.searching()
	first := l.nextOrder()
	l.FollowPlan(last)
	for _, stake := range l.Bank.Choices() {
		if stake.Order >= first {
			made = append(made, Suggestion{Skill: stake.Skill, Why: "in the plan"})
		}
	}
	p, quotas := l.profile(), l.Quotas()
	for _, award := range l.awardsThrough(last) {
		made = append(made, p.fill(award, quotas)...)
	}
	return made
}

// Suggestions lists what Suggest would choose, without choosing it.
func (l Learner) Suggestions() []Suggestion {
	first := l.nextOrder()
	made := l.Suggest(EverySession)
	l.Bank.Withdraw(func(stake table.Stake) bool { return stake.Order >= first })
	return made
}

// A candidate is a skill for an award's next check.
type candidate struct {
	skill string
	interest
	// claims name the skills that titles still ask for, of which this is one.
	claims []string
	worth  float64
}

func (c candidate) why() string {
	if len(c.reasons) > 0 {
		return strings.Join(c.reasons, ", ")
	}
	if len(c.claims) > 0 {
		return "a title asks for " + c.claims[0]
	}
	return "the best gain that is left"
}

func (p profile) fill(award *table.Award, quotas []table.Quota) (made []Suggestion) {
	if award.Left() == award.Ready() {
		return nil
	}
	only := []*table.Award{award}
	var open []candidate
	consider := func(skill string) {
		if place, legal := p.placeFirst(only, table.Stake{Skill: skill}, quotas); legal {
			with := p.odds(award, skill).Expected
			place.undo()
			each := candidate{skill: skill, interest: p.interestIn(skill)}
			// A beginner gains twenty times what a master does. The root keeps that from drowning what matters.
			each.worth = dice.Settled(each.weight * math.Sqrt(max(0, with-p.odds(award, skill).Expected)))
			open = append(open, each)
		}
	}
	for _, skill := range p.candidates(only) {
		consider(skill)
	}
	for len(open) > 0 && award.Left() > award.Ready() {
		rank(open, award, quotas)
		best := open[0]
		open = open[1:]
		if _, legal := p.placeFirst(only, table.Stake{Skill: best.skill, Suggested: true}, quotas); legal {
			made = append(made, Suggestion{Skill: best.skill, Why: best.why()})
			consider(best.skill)
		}
	}
	return made
}

func rank(open []candidate, award *table.Award, quotas []table.Quota) {
	for i := range open {
		open[i].claims = nil
	}
	for _, quota := range quotas {
		owing := Owing(award, quota)
		for i, each := range open {
			if owing > 0 && quota.Counts(each.skill) {
				open[i].claims = append(open[i].claims, quota.Called)
			}
		}
	}
	slices.SortStableFunc(open, func(x, y candidate) int {
		return cmp.Or(len(y.claims)-len(x.claims), cmp.Compare(y.worth, x.worth))
	})
}
