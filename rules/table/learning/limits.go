package learning

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// allow refuses one more check in a skill, if the session's limits on that skill forbid it.
func (l Learner) allow(award *table.Award, stake table.Stake) error {
	target, _ := l.subject(stake.Skill)
	earlier := award.StakesIn(stake.Skill)
	switch {
	case slices.Contains(award.Rolled, stake.Skill):
		return refusal.Newf("%s has had its roll for session %d.", stake.Skill, award.Session)
	case target.Level >= target.most:
		return refusal.Newf("%s cannot rise above %d.", stake.Skill, target.most)
	case len(earlier) > 0 && earlier[0].Companion != stake.Companion:
		return refusal.Newf("%s cannot take both the spirit's own check and its master's (p. 40).", stake.Skill)
	}
	tally := table.Tally{Awarded: len(earlier)}
	if award.HasEarned(stake.Skill) {
		tally.Earned = 1
	}
	if len(earlier) > 0 {
		tally.Doubled = l.doubled(award, stake.Companion)
	}
	target.Name = stake.Skill
	return l.Rules.AllowCheck(target.Ability, tally)
}

// doubled lists what has two of the checks of the character, or of a companion's share.
func (l Learner) doubled(award *table.Award, companion string) (found []table.Ability) {
	seen := map[string]bool{}
	for _, stake := range award.Stakes {
		if seen[stake.Skill] && stake.Companion == companion {
			target, _ := l.subject(stake.Skill)
			found = append(found, target.Ability)
		}
		seen[stake.Skill] = true
	}
	return found
}

// Quotas are the claims of the character's titles, which no companion's skill can meet.
func (l Learner) Quotas() []table.Quota {
	rules := l.Rules.Features().Obligations
	if rules == nil {
		return nil
	}
	quotas, theirs := rules.Quotas(l.Sheet), l.CompanionAbilities()
	for i, quota := range quotas {
		answers := map[string]bool{}
		quotas[i].Counts = func(skill string) bool {
			if _, asked := answers[skill]; !asked {
				answers[skill] = !slices.Contains(theirs, skill) && quota.Counts(skill)
			}
			return answers[skill]
		}
	}
	return quotas
}

// Owing is how many more of an award's checks a quota claims. Granted and earned checks are outside it.
func Owing(award *table.Award, quota table.Quota) int {
	total, met := award.Unspent, 0
	for _, stake := range award.Stakes {
		if stake.Chosen() && stake.Companion == "" {
			total++
			if quota.Counts(stake.Skill) {
				met++
			}
		}
	}
	return max(0, quota.Least(total)-met)
}

// keepsQuotas refuses the check just taken from an award if too few are left for a title. Skill is where it went, if into one.
func keepsQuotas(award *table.Award, quotas []table.Quota, skill string) error {
	for _, quota := range quotas {
		switch {
		case Owing(award, quota) <= award.Unspent || (skill != "" && quota.Counts(skill)):
		case skill == "":
			return refusal.Newf("%s The checks that are left are needed for that.", quota.Rule)
		default:
			return refusal.Newf("%s %s is not one of them, and the checks that are left are needed for that.", quota.Rule, skill)
		}
	}
	return nil
}
