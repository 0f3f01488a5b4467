package checks

import (
	"fmt"
	"slices"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

// lastAged is the newest session with checks left that ended at least so long ago, or 0.
func (h holder) lastAged(age time.Duration) (session int) {
	for _, award := range h.Bank.Awards {
		if isWaiting(award) && !award.EndedAt.Add(age).After(h.c.Now) {
			session = award.Session
		}
	}
	return session
}

func (h holder) enforceDeadline(post *commands.Message) {
	if deadline := deadlineOf(h.c.Campaign); deadline > 0 && h.lastAged(deadline) > 0 {
		last := h.lastAged(deadline)
		h.Suggest(last)
		h.tell(post, h.DescribeRoll(" at the GM's deadline", h.RollThrough(last)))
	}
}

// rollLate sees to the deadline first, so that the outcome is the same whichever job runs first.
func (h holder) rollLate(post *commands.Message) {
	h.enforceDeadline(post)
	if last := h.lastAged(planAfter); last > 0 && h.Bank.Plan.Exists() {
		h.tell(post, h.RollPlan(last))
	}
}

func (h holder) tell(post *commands.Message, rolled string) {
	if rolled != "" {
		h.Save()
		post.Text = commands.Lines(post.Text, rolled)
	}
}

// remind gives no count, which would tell the channel of a check that a secret roll earned.
func (h holder) remind(post *commands.Message, ran time.Time) {
	at := slices.IndexFunc(h.Bank.Awards, func(award *table.Award) bool {
		due := award.EndedAt.Add(remindAfter)
		return isWaiting(award) && due.After(ran) && !due.After(h.c.Now)
	})
	if at < 0 || h.Barred != "" || h.Spendable()+h.Bank.Ready() == 0 {
		return
	}
	ended, then := h.Bank.Awards[at].EndedAt, ""
	switch deadline := deadlineOf(h.c.Campaign); {
	case h.Bank.Plan.Exists() && (deadline == 0 || deadline > planAfter) && ended.Add(planAfter).After(h.c.Now):
		then = " Your plan is rolled " + markup.Time(ended.Add(planAfter)) + "."
	case deadline > 0 && ended.Add(deadline).After(h.c.Now):
		then = " Suggest is applied " + markup.Time(ended.Add(deadline)) + "."
	}
	owner := h.Character.Owner
	post.Text = commands.Lines(post.Text, fmt.Sprintf("Reminder: %s (%s) still has checks to roll.%s", h.Name(), markup.User(owner), then))
	post.Buttons = append(post.Buttons, banking.PanelButton(h.Character))
	if !h.Character.Away && !slices.Contains(post.Ping, owner) {
		post.Ping = append(post.Ping, owner)
	}
}
