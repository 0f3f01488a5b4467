package learning

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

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
