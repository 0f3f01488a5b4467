package banking

import (
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/table/learning"
)

// RollThrough draws what is ready from the sessions up to the last, and stores the sheet and each session's gains.
func (h Holder) RollThrough(last int) []learning.Advance {
	advances := h.Roll(last, h.c.Dice)
	for _, advance := range advances {
		if advance.To > advance.From && !h.Character.NPC {
			key := PartKey(advance.Session, h.Key())
			part := Parts.Get(h.c.Tx, key)
			part.Name = h.Name()
			part.Gains = append(part.Gains, gainOf(advance))
			Parts.Save(h.c.Tx, key, part)
		}
	}
	roster.Save(h.c, h.Character)
	return advances
}

// RollPlan spends and rolls the checks of the sessions up to the last by the character's plan, and tells how they fell.
func (h Holder) RollPlan(last int) string {
	if h.Bank.Plan.Fill {
		h.Suggest(last)
	} else {
		h.FollowPlan(last)
	}
	return h.DescribeRoll(" by plan", h.RollThrough(last))
}
