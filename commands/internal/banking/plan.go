package banking

// RollPlan spends and rolls the checks of the sessions up to the last by the character's plan, and tells how they fell.
func (h Holder) RollPlan(last int) string {
	if h.Bank.Plan.Fill {
		h.Suggest(last)
	} else {
		h.FollowPlan(last)
	}
	return h.DescribeRoll(" by plan", h.RollThrough(last))
}

// RollReady is RollPlan for only those checks that already have their skill.
func (h Holder) RollReady(last int) string { return h.DescribeRoll("", h.RollThrough(last)) }
