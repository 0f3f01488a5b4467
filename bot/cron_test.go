package bot

import (
	"testing"
	"time"

	"github.com/robfig/cron/v3"
)

// setBack is each second by a clock that is a year ahead when it is first read.
type setBack struct{ read bool }

func (s *setBack) Next(now time.Time) time.Time {
	if !s.read {
		s.read, now = true, now.AddDate(1, 0, 0)
	}
	return cron.Every(time.Second).Next(now)
}

func TestCronGoesOnWhenTheClockIsSetBack(t *testing.T) {
	t.Parallel()
	clock, woken := cron.New(), make(chan struct{}, 1)
	clock.Schedule(new(setBack), cron.FuncJob(func() { offer(woken, struct{}{}) }))
	clock.Start()
	defer clock.Stop()
	catchUp(clock)
	select {
	case <-woken:
	case <-time.After(30 * time.Second):
		t.Error("cron still sleeps")
	}
}
