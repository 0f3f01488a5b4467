package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const (
	day         = 24 * time.Hour
	remindAfter = day
	planAfter   = 3 * day
)

// Each job acts on the times that have come since it last ran, so a restart repeats nothing.
var (
	reminderJob = &commands.Job{
		Name: "checks reminder", Watches: []string{records.Banks.Name},
		Due: func(c *commands.Context, ran time.Time) time.Time { return nextDue(c, ran, remindAfter, planAfter) },
		Run: func(c *commands.Context, ran time.Time) (commands.Reply, error) {
			return visitWaiting(c, func(h holder, post *commands.Message) {
				h.rollLate(post)
				h.remind(post, ran)
			})
		},
	}
	deadlineJob = &commands.Job{
		Name: "checks deadline", Watches: []string{records.Banks.Name, commands.Campaigns.Name},
		Due: func(c *commands.Context, ran time.Time) time.Time {
			if deadlineOf(c.Campaign) == 0 {
				return time.Time{}
			}
			return nextDue(c, ran, deadlineOf(c.Campaign))
		},
		Run: func(c *commands.Context, _ time.Time) (commands.Reply, error) {
			return visitWaiting(c, holder.enforceDeadline)
		},
		Renew: renewAwards,
	}
)

// renewAwards restarts the wait of checks that an undo has brought back, if their deadline or their plan's time has passed.
func renewAwards(c *commands.Context) (news string) {
	changed := c.Tx.Changed()
	keys, banks := allBanks(c)
	for at, bank := range banks {
		wait := deadlineOf(c.Campaign)
		restored := slices.Contains(changed, storage.Ref{Kind: records.Banks.Name, Key: keys[at]})
		if restored && bank.Plan.Exists() {
			wait = min(planAfter, cmp.Or(wait, planAfter))
		}
		for _, award := range bank.Awards {
			if wait > 0 && isWaiting(award) && !award.EndedAt.Add(wait).After(c.Now) {
				award.EndedAt = c.Now
				news = "Checks that were overdue get their full time again."
			}
		}
		records.Banks.Save(c.Tx, keys[at], bank)
	}
	return news
}

func deadlineOf(campaign *table.Campaign) time.Duration {
	return time.Duration(campaign.Settings.ChecksDeadline) * day
}

func allBanks(c *commands.Context) ([]string, []*table.Bank) {
	return records.Banks.LoadAll(c.Tx, "", func() *table.Bank { return &table.Bank{} })
}

// nextDue is the first time since ran at which an award with checks left reaches one of the ages.
func nextDue(c *commands.Context, ran time.Time, ages ...time.Duration) (next time.Time) {
	_, banks := allBanks(c)
	for _, bank := range banks {
		for _, award := range bank.Awards {
			for _, age := range ages {
				due := award.EndedAt.Add(age)
				if isWaiting(award) && due.After(ran) && (next.IsZero() || due.Before(next)) {
					next = due
				}
			}
		}
	}
	return next
}

func isWaiting(award *table.Award) bool { return !award.EndedAt.IsZero() && award.Left() > 0 }

// visitWaiting acts on each player's character who has checks left, by name, and makes one post of it all.
func visitWaiting(c *commands.Context, act func(holder, *commands.Message)) (commands.Reply, error) {
	var holders []holder
	keys, banks := allBanks(c)
	for i, bank := range banks {
		if !slices.ContainsFunc(bank.Awards, isWaiting) {
			continue
		}
		if owner := roster.Load(c, keys[i]); owner != nil && owner.Owner != "" && !owner.NPC && !owner.Retired {
			holders = append(holders, holderOf(c, owner))
		}
	}
	slices.SortFunc(holders, func(x, y holder) int { return strings.Compare(x.Name(), y.Name()) })
	var reply commands.Reply
	newest := 0
	for _, holder := range holders {
		newest = max(newest, holder.newestEnded(0))
		act(holder, &reply.Message)
	}
	var session table.Session
	if reply.Text == "" || !records.PastSessions.Peek(c.Tx, strconv.Itoa(newest), &session) {
		return reply, nil
	}
	return reply, c.Post(session.Channel, reply.Message)
}

// newestEnded is the newest session with checks left that ended at least so long ago, or 0.
func (h holder) newestEnded(age time.Duration) (session int) {
	for _, award := range h.Bank.Awards {
		if isWaiting(award) && !award.EndedAt.Add(age).After(h.c.Now) {
			session = award.Session
		}
	}
	return session
}

func (h holder) enforceDeadline(post *commands.Message) {
	deadline := deadlineOf(h.c.Campaign)
	if last := h.newestEnded(deadline); deadline > 0 && last > 0 {
		h.Suggest(last)
		h.tell(post, h.DescribeRoll(" at the GM's deadline", h.RollThrough(last)))
	}
}

// rollLate sees to the deadline first, so that the outcome is the same whichever job runs first.
func (h holder) rollLate(post *commands.Message) {
	h.enforceDeadline(post)
	if last := h.newestEnded(planAfter); last > 0 && h.Bank.Plan.Exists() {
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
