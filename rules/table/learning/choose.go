package learning

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// maxAttempts bounds the search for a way to fit a list of choices into several sessions' awards.
const maxAttempts = 5000

// A placement is a check with the award that it would come out of.
type placement struct {
	award *table.Award
	stake table.Stake
}

// Choose puts an unspent check into each stake's skill, from whichever sessions make them all legal.
func (l Learner) Choose(stakes ...table.Stake) error {
	attempts := maxAttempts
	return l.fit(stakes, l.Quotas(), &attempts)
}

func (l Learner) fit(stakes []table.Stake, quotas []table.Quota, attempts *int) error {
	if len(stakes) == 0 {
		return nil
	}
	var first error
	for _, place := range l.placements(l.Bank.Awards, stakes[0]) {
		*attempts--
		if *attempts < 0 && first != nil {
			break
		}
		err := l.place(place, quotas)
		if err == nil {
			err = l.fit(stakes[1:], quotas, attempts)
			if err == nil {
				return nil
			}
			place.undo()
		}
		first = cmp.Or(first, err)
	}
	return cmp.Or(first, refusal.Newf("%s has no check left for %s.", l.name(), stakes[0].Skill))
}

// placements lists who could pay for a stake. First come the sessions with fewest checks in its skill, since each
// session can raise it once, and a companion's own share comes before its master's checks.
func (l Learner) placements(awards []*table.Award, stake table.Stake) (found []placement) {
	if target, _ := l.subject(stake.Skill); target.companion != "" {
		own := stake
		own.Companion = target.companion
		for _, award := range awards {
			if award.Shares[own.Companion] > 0 {
				found = append(found, placement{award, own})
			}
		}
	}
	for _, award := range awards {
		if award.Unspent >= stake.Cost() {
			found = append(found, placement{award, stake})
		}
	}
	slices.SortStableFunc(found, func(x, y placement) int { return x.crowding() - y.crowding() })
	return found
}

func (p placement) crowding() int {
	count := len(p.award.StakesIn(p.stake.Skill))
	if p.award.HasEarned(p.stake.Skill) {
		count++
	}
	return count
}

func (l Learner) place(p placement, quotas []table.Quota) error {
	if err := l.allow(p.award, p.stake); err != nil {
		return err
	}
	if p.stake.Teacher > 0 && slices.ContainsFunc(p.award.Stakes, func(other table.Stake) bool { return other.Teacher > 0 }) {
		return refusal.Newf("A cult trains one skill a session (p. 121).")
	}
	p.stake.Order = l.nextOrder()
	p.award.Adjust(p.stake, -p.stake.Cost())
	p.award.Stakes = append(p.award.Stakes, p.stake)
	if p.stake.Companion != "" {
		return nil
	}
	err := keepsQuotas(p.award, quotas, p.stake.Skill)
	if err != nil {
		p.undo()
	}
	return err
}

// undo takes back the award's last placement.
func (p placement) undo() {
	p.award.Stakes = p.award.Stakes[:len(p.award.Stakes)-1]
	p.award.Adjust(p.stake, p.stake.Cost())
}

func (l Learner) nextOrder() int {
	last := 0
	for _, award := range l.Bank.Awards {
		for _, stake := range award.Stakes {
			last = max(last, stake.Order)
		}
	}
	return last + 1
}

// placeFirst chooses a skill with the first of some awards' checks that may go into it.
func (l Learner) placeFirst(awards []*table.Award, stake table.Stake, quotas []table.Quota) (placement, bool) {
	for _, place := range l.placements(awards, stake) {
		if l.place(place, quotas) == nil {
			return place, true
		}
	}
	return placement{}, false
}

// Pay gives up unspent checks, oldest first. What is names what they buy, for a refusal.
func (l Learner) Pay(count int, what string) error {
	if have := l.Bank.Unspent(); have < count {
		return refusal.Newf("%s cannot pay for %s: the cost in checks is %d, with %d unspent. Checks come when a session ends.",
			l.name(), what, count, have)
	}
	paid, hindrance := l.take(count)
	if len(paid) == count {
		return nil
	}
	for _, award := range paid {
		award.Unspent++
	}
	return hindrance
}

// Charge gives up what unspent checks it can, and owes the rest. It returns how many are owed for this.
func (l Learner) Charge(count int) (owed int) {
	// Whatever hinders paying now is why the rest is owed.
	paid, _ := l.take(count)
	l.Bank.Owed += count - len(paid)
	return count - len(paid)
}

// take returns the award of each check that it took, and the last rule that held one back.
func (l Learner) take(count int) (paid []*table.Award, hindrance error) {
	quotas := l.Quotas()
	for _, award := range l.Bank.Awards {
		for award.Unspent > 0 && len(paid) < count {
			award.Unspent--
			if err := keepsQuotas(award, quotas, ""); err != nil {
				award.Unspent, hindrance = award.Unspent+1, err
				break
			}
			paid = append(paid, award)
		}
	}
	return paid, hindrance
}
