package banking

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// MaxAwarded is the most checks that the GM can hand a character at once.
const MaxAwarded = 100

// GrantNow gives checks in one skill under the latest session, saves them, and returns a line that says so.
func (h Holder) GrantNow(stake table.Stake, count int) (string, error) {
	session, later := LatestSession(h.c), 0
	for range count {
		ready, err := h.Grant(session, stake)
		if err != nil {
			return "", err
		}
		if !ready {
			later++
		}
	}
	h.Save()
	line := fmt.Sprintf("%s gets %s in %s", h.Name(), prose.Count(count, "check"), stake.Skill)
	line += prose.Optional(" (%s)", DescribeTerms(stake))
	line += prose.Optional(". A skill takes one a session, so %d will wait", later)
	return line + ".", nil
}

// LatestSession is the open session or else the last, under whose limits a grant comes.
func LatestSession(c *commands.Context) int {
	var sessions table.Sessions
	records.Sessions.Peek(c.Tx, records.Only, &sessions)
	return sessions.Opened
}

// Pay takes the price of something from a character's unspent checks, or refuses.
func Pay(c *commands.Context, from *table.Character, count int, what string) error {
	holder := Of(c, from)
	if err := holder.Able(); err != nil {
		return err
	}
	if err := holder.Pay(count, what); err != nil {
		return err
	}
	holder.Save()
	c.Marks |= storage.Final
	return nil
}

// Charge is Pay for a price that can be owed: what the character lacks comes off later awards. It returns a line that says so.
func Charge(c *commands.Context, from *table.Character, count int, what string) string {
	holder := Of(c, from)
	owed := holder.Charge(count)
	holder.Save()
	c.Marks |= storage.Final
	line := fmt.Sprintf("%s gives up %s for %s", from.Name(), prose.Count(count, "check"), what)
	return line + prose.If(owed > 0, fmt.Sprintf(", of which %d will come off the next awards", owed)) + "."
}
