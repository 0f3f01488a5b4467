package bot

import (
	"context"
	"log/slog"
	"time"

	"github.com/robfig/cron/v3"
)

// jobsAtOnce lets a crowd of due sessions share their commits.
const jobsAtOnce = 16

// keepTime has cron wake the bot each second. What is due is the database's to say, so nothing is lost to downtime.
func (b *bot) keepTime(ctx context.Context) {
	logger := cron.PrintfLogger(slog.NewLogLogger(b.Log.Handler(), slog.LevelError))
	// In the other order, one panic would stop the job for good.
	clock := cron.New(cron.WithLogger(logger), cron.WithChain(cron.SkipIfStillRunning(logger), cron.Recover(logger)))
	clock.Schedule(cron.Every(time.Second), cron.FuncJob(func() { b.runDue(ctx) }))
	clock.Start()
	<-ctx.Done()
	<-clock.Stop().Done()
}

func (b *bot) runDue(ctx context.Context) {
	if err := b.Dispatcher.RunDue(ctx, jobsAtOnce); err != nil && ctx.Err() == nil {
		b.Log.Error("due jobs could not be run", "error", err)
	}
	// Posts that are waiting to be tried again also depend on this.
	offer(b.mail, struct{}{})
}

// keepSending is the one sender of posts and trackers.
func (b *bot) keepSending(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-b.mail:
			if err := b.Dispatcher.Deliver(ctx, courier{b.api}); err != nil && ctx.Err() == nil {
				b.Log.Error("messages could not be delivered", "error", err)
			}
		}
	}
}
