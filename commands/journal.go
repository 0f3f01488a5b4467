package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/storage"
)

// maxDiceText is where the journal stops listing an entry's dice: some 500 of them.
const maxDiceText = 1500

// A campaign that closes no session would otherwise keep every state that it ever had.
const (
	// undoableChanges is for each person.
	undoableChanges = 5000
	// pruneEvery is in entries. Every command waits while the kept states are counted, and while the oldest go.
	pruneEvery = 500
)

// drawnDice lists the dice that pass through it, as "d20 17 13, d10 7".
type drawnDice struct {
	source dice.Source
	text   []byte
	sides  int
}

func (d *drawnDice) Roll(sides int) int {
	face := d.source.Roll(sides)
	if len(d.text) >= maxDiceText {
		return face
	}
	if len(d.text) == 0 || sides != d.sides {
		d.sides = sides
		if len(d.text) > 0 {
			d.text = append(d.text, ", "...)
		}
		if sides == dice.Fudge {
			d.text = append(d.text, "dF"...)
		} else {
			d.text = strconv.AppendInt(append(d.text, 'd'), int64(sides), 10)
		}
	}
	d.text = strconv.AppendInt(append(d.text, ' '), int64(face), 10)
	if len(d.text) >= maxDiceText {
		d.text = append(d.text, " …"...)
	}
	return face
}

func (d *Dispatcher) diceErr() error {
	if scripted, ok := d.Dice.(interface{ Err() error }); ok {
		return scripted.Err()
	}
	return nil
}

// finish journals the work of a command or a job, and brings jobs and trackers into line with it.
func (d *Dispatcher) finish(c *Context, reply Reply, failure error, always bool) error {
	if err := d.diceErr(); err != nil {
		return err
	}
	if failure != nil {
		return failure
	}
	changed := c.Tx.Changed()
	c.campaignsChanged = touches(changed, []string{Campaigns.Name})
	rolled := len(c.drawn.text) > 0
	if len(changed) == 0 && !rolled && !always && c.Marks&storage.Reversal == 0 {
		return nil
	}
	if rolled {
		c.Marks |= storage.Final
	}
	if err := c.record(reply); err != nil {
		return err
	}
	if len(changed) == 0 || c.Campaign == nil {
		return nil
	}
	for _, family := range d.Catalog.Families {
		for _, job := range family.Jobs {
			if touches(changed, job.Watches) {
				stored := c.StoredJob(job.Name)
				stored.Due = job.Due(c, stored.Ran)
				c.Tx.SaveJob(stored)
			}
			for _, tracker := range job.Trackers {
				if touches(changed, tracker.Shows) {
					c.markNamed(tracker)
				}
			}
		}
		if family.Tracker != nil {
			c.markStale(family.Tracker, changed)
		}
	}
	return nil
}

func (c *Context) record(reply Reply) error {
	record := reply.Recorded()
	entry := storage.Entry{
		Interaction: c.ID, Author: c.User, At: c.Now, Command: c.Command, Flags: c.Marks, Dice: string(c.drawn.text),
		Public: record.Public, Secret: record.Secret, Audience: record.Audience, ForGM: record.ForGM, Repeat: encodeAgain(reply.Again),
	}
	if record.SecretData != nil {
		data, err := record.SecretData()
		if err != nil {
			return fmt.Errorf("encode a secret result: %w", err)
		}
		entry.SecretData = string(data)
	}
	if number := c.Tx.NextNumber(); number > undoableChanges && number%pruneEvery == 0 {
		c.Tx.PruneEachAuthor(undoableChanges)
	}
	return c.Tx.Record(entry)
}

func touches(changed []storage.Ref, kinds []string) bool {
	return slices.ContainsFunc(changed, func(ref storage.Ref) bool { return slices.Contains(kinds, ref.Kind) })
}

func (c *Context) markStale(tracker *Tracker, changed []storage.Ref) {
	var marked []string
	for _, ref := range changed {
		channel, _, _ := strings.Cut(ref.Key, "/")
		if slices.Contains(tracker.Follows, ref.Kind) && !slices.Contains(marked, channel) {
			c.Tx.MarkTracker(channel)
			marked, c.mail = append(marked, channel), true
		}
	}
	if touches(changed, tracker.Shows) {
		c.Tx.MarkTrackersNamed("")
		c.mail = true
	}
}

// markNamed also marks what the tracker has left in another channel.
func (c *Context) markNamed(tracker *Tracker) {
	c.Tx.MarkTrackersNamed(tracker.Name)
	if channel := tracker.Channel(c); channel != "" {
		c.Tx.MarkTracker(channel + "/" + tracker.Name)
	}
	c.mail = true
}
