package bot

import (
	"context"
	"log/slog"
	"time"

	"github.com/robfig/cron/v3"
)

// jobsAtOnce lets a crowd of due sessions share their commits. A command waits behind at most so many.
const jobsAtOnce = 48

// keepTime has cron wake the bot each second. What is due is the database's to say, so nothing is lost to downtime.
func (b *bot) keepTime(ctx context.Context) {
	logger := cron.PrintfLogger(slog.NewLogLogger(b.Log.Handler(), slog.LevelError))
	// In the other order, one panic would stop the job for good.
	clock := cron.New(cron.WithLogger(logger), cron.WithChain(cron.SkipIfStillRunning(logger), cron.Recover(logger)))
	clock.Schedule(cron.Every(time.Second), cron.FuncJob(func() { b.runDue(ctx) }))
	clock.Schedule(cron.Every(time.Second), cron.FuncJob(func() { b.keepUp(ctx) }))
	// This is for posts that wait to be tried again, and for the first awards of a long run of jobs.
	clock.Schedule(cron.Every(time.Second), cron.FuncJob(func() { offer(b.mail, struct{}{}) }))
	clock.Start()
	for ctx.Err() == nil {
		sleep(ctx, time.Second)
		catchUp(clock)
	}
	<-clock.Stop().Done()
}

// catchUp is for a system clock that has been set back. Cron would sleep until it showed the old time again.
func catchUp(clock *cron.Cron) {
	for _, entry := range clock.Entries() {
		if entry.Next.After(entry.Schedule.Next(time.Now())) {
			clock.Remove(entry.ID)
			clock.Schedule(entry.Schedule, entry.Job)
		}
	}
}

func (b *bot) runDue(ctx context.Context) {
	if err := b.Dispatcher.RunDue(ctx, jobsAtOnce); err != nil && ctx.Err() == nil {
		b.Log.Error("due jobs could not be run", "error", err)
	}
	offer(b.mail, struct{}{})
}

// keepUp waits until every shard is connected, since only then is it known which servers have removed the bot.
func (b *bot) keepUp(ctx context.Context) {
	if !b.Status.Connected() || !b.roster.due(b.Dispatcher.Clock()) {
		return
	}
	if err := b.Dispatcher.Upkeep(ctx, b.roster.has); err != nil && ctx.Err() == nil {
		b.Log.Error("old data could not be deleted", "error", err)
	}
}

// keepSending sends posts and trackers whenever there may be some.
func (b *bot) keepSending(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-b.mail:
			b.deliver(ctx)
		}
	}
}

func (b *bot) deliver(ctx context.Context) {
	if err := b.Dispatcher.Deliver(ctx, courier{b}, b.mail); err != nil && ctx.Err() == nil {
		b.Log.Error("messages could not be delivered", "error", err)
		// A message whose delivery cannot be noted would go out again and again.
		for ctx.Err() == nil && b.Dispatcher.Store.Check(ctx) != nil {
			sleep(ctx, time.Second)
		}
	}
}
