package checks

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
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
			return tend(c, func(h holder, post *commands.Message) { h.rollLate(post); h.remind(post, ran) })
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
		Run:   func(c *commands.Context, _ time.Time) (commands.Reply, error) { return tend(c, holder.enforceDeadline) },
		Renew: renewAwards,
	}
)

// renewAwards starts the wait anew for checks that an undo has brought back too old, by the deadline or for a plan.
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
				if due := award.EndedAt.Add(age); isWaiting(award) && due.After(ran) && (next.IsZero() || due.Before(next)) {
					next = due
				}
			}
		}
	}
	return next
}

func isWaiting(award *table.Award) bool { return !award.EndedAt.IsZero() && award.Left() > 0 }

// tend acts on each player's character who has checks left, by name, and makes one post of it all.
func tend(c *commands.Context, act func(holder, *commands.Message)) (commands.Reply, error) {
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
		newest = max(newest, holder.lastAged(0))
		act(holder, &reply.Message)
	}
	var session table.Session
	if reply.Text == "" || !records.PastSessions.Peek(c.Tx, strconv.Itoa(newest), &session) {
		return reply, nil
	}
	return reply, c.Post(session.Channel, reply.Message)
}
