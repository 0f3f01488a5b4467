package commands

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"lawspeaker/storage"
)

// A Job is work that falls due. Its time is worked out anew from the game's
// state whenever that changes, by a command or an undo, so the two cannot disagree.
type Job struct {
	Name string
	// Watches are the kinds of document that Due depends on.
	Watches []string
	// Due returns when to run next, or zero. Ran is when it last did.
	Due func(c *Context, ran time.Time) time.Time
	// Run returns the result for the journal, which keeps it if anything changed.
	Run func(c *Context, ran time.Time) (Reply, error)
	// Renew gives a fresh deadline to whatever an undo has brought back overdue, and says until when.
	Renew func(c *Context) string
	// Trackers change with the time, and so are drawn anew whenever the job has run. Each has a name.
	Trackers []*Tracker
}

const (
	// jobRetry is how long a job waits for a failing disk, so that it cannot hold up the others.
	jobRetry = time.Minute
	// parkedRetry is how often a parked job is tried in silence, since an upgrade or the host may have mended the cause.
	parkedRetry = 24 * time.Hour
)

// NextDue returns the time of the first job that is due by a given time, or zero.
func (d *Dispatcher) NextDue(by time.Time) (time.Time, error) {
	jobs, err := d.Store.DueJobs(by, 1)
	if len(jobs) == 0 {
		return time.Time{}, err
	}
	return jobs[0].Due, nil
}

// RunDue runs every job that is due by the clock, at most atOnce of them together, and each exactly once.
// It goes in rounds of one job for each server, so that one with many cannot keep the rest waiting.
func (d *Dispatcher) RunDue(ctx context.Context, atOnce int) error {
	for ctx.Err() == nil {
		due, err := d.Store.DueJobs(d.now(), math.MaxInt)
		if len(due) == 0 {
			return err
		}
		round := firstOfEachServer(due, func(job storage.Job) string { return job.Server })
		for jobs := range slices.Chunk(round, atOnce) {
			if err := d.runTogether(ctx, jobs); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *Dispatcher) runTogether(ctx context.Context, jobs []storage.Job) error {
	failures := make([]error, len(jobs))
	var running sync.WaitGroup
	for i, job := range jobs {
		running.Go(func() { failures[i] = d.runJob(ctx, job) })
	}
	running.Wait()
	return errors.Join(failures...)
}

func (d *Dispatcher) runJob(ctx context.Context, listed storage.Job) error {
	err := d.updateJob(ctx, listed, func(c *Context, stored *storage.Job) error {
		job := d.Catalog.job(stored.Name)
		if job == nil || !c.enterByID(stored.Campaign) {
			stored.Due = time.Time{}
			return nil
		}
		c.Marks = storage.Final
		reply, err := job.Run(c, stored.Ran)
		if err == nil {
			reply, err = c.screenReply(reply)
		}
		if err := d.finish(c, reply, err, false); err != nil {
			return err
		}
		for _, tracker := range job.Trackers {
			c.markNamed(tracker)
		}
		stored.Ran, stored.Due, stored.Parked = c.Now, job.Due(c, c.Now), false
		if !stored.Due.IsZero() && !stored.Due.After(c.Now) {
			return fmt.Errorf("it is still due at %v after running", stored.Due)
		}
		return nil
	})
	// Scripted dice that do not fit are their author's to hear of. Any other refusal has no reader.
	if err == nil || d.diceErr() != nil || errors.Is(err, storage.ErrBusy) {
		return err
	}
	return d.updateJob(ctx, listed, func(c *Context, stored *storage.Job) error {
		d.putOff(c, stored, err)
		return nil
	})
}

// putOff parks a job whose failure would only repeat itself, and reports that once.
func (d *Dispatcher) putOff(c *Context, job *storage.Job, failure error) {
	if errors.Is(failure, storage.ErrDisk) {
		d.Log.Error("a job failed, and will be tried again", "job", job.Name, "server", job.Server, "error", failure)
		job.Due = c.Now.Add(jobRetry)
		return
	}
	if !job.Parked {
		d.Log.Error("a job failed, and is parked", "job", job.Name, "server", job.Server, "error", failure)
		c.Tx.AddPost(noticeForGM("", fmt.Sprintf(
			"I could not carry out the %s, so nothing was changed. Please do it by hand. Whoever runs me has the cause in their log.",
			job.Name)))
	}
	job.Due, job.Parked = c.Now.Add(parkedRetry), true
}

// updateJob looks again inside the transaction, since a command or another process may have got there first.
func (d *Dispatcher) updateJob(ctx context.Context, listed storage.Job, update func(*Context, *storage.Job) error) error {
	return d.Store.Write(ctx, listed.Server, func(tx *storage.Tx) error {
		c := d.newContext(tx, Request{Server: listed.Server, Route: To(listed.Name)}, Edits)
		tx.Enter(listed.Campaign)
		stored := c.StoredJob(listed.Name)
		if stored.Due.IsZero() || stored.Due.After(c.Now) {
			return nil
		}
		if err := update(c, &stored); err != nil {
			return err
		}
		tx.SaveJob(stored)
		return nil
	})
}

// StoredJob disbelieves a run by a clock that was far ahead, or the job would pass over all that falls due until then.
// A lesser correction of the clock must not make it repeat itself.
func (c *Context) StoredJob(name string) storage.Job {
	stored := c.Tx.Job(name)
	if stored.Ran.After(c.Now.AddDate(0, 0, 1)) {
		stored.Ran = c.Now
	}
	return stored
}

// Reverse marks the command as an undo or a redo whose documents are back in place, and brings the rest into line with them:
// the campaign's settings, and deadlines that have passed meanwhile. It returns what the table should know of those.
func (c *Context) Reverse(campaign int64) (news string) {
	c.Marks |= storage.Reversal
	if !c.enterByID(campaign) {
		return ""
	}
	changed := c.Tx.Changed()
	for _, family := range c.Catalog.Families {
		for _, job := range family.Jobs {
			if job.Renew != nil && touches(changed, job.Watches) {
				news = Lines(news, job.Renew(c))
			}
		}
	}
	return news
}
