package console

import (
	"context"
	"sync"
	"time"

	"lawspeaker/commands"
	"lawspeaker/rules/dice"
)

// A Stage is a clock that can be stopped and dice that can be set. A dispatcher uses it for both.
type Stage struct {
	mu      sync.Mutex
	stopped time.Time
	random  dice.Source
	script  *dice.Script
}

// NewStage returns a running clock and random dice.
func NewStage(random dice.Source) *Stage {
	return &Stage{random: random, script: dice.NewScript(nil, random)}
}

// Now is the time at which the clock stopped, or the real one.
func (s *Stage) Now() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopped.IsZero() {
		return time.Now()
	}
	return s.stopped
}

// Stop stops the clock at a time, and returns where it stood. The zero time lets it run.
func (s *Stage) Stop(at time.Time) (earlier time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	earlier, s.stopped = s.stopped, at
	return earlier
}

// Show sets the faces of the next dice, and drops any set before.
func (s *Stage) Show(faces []int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.script = dice.NewScript(faces, s.random)
}

// Roll implements dice.Source.
func (s *Stage) Roll(sides int) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.script.Roll(sides)
}

// Err reports a face that its die could not show.
func (s *Stage) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.script.Err()
}

// Advance stops the clock at a time, and runs each job that falls due on the way at its own time.
// If one is refused, the clock stays short of it.
func (s *Stage) Advance(ctx context.Context, dispatcher *commands.Dispatcher, to time.Time) error {
	for ctx.Err() == nil {
		due, err := dispatcher.NextDue(to)
		if err != nil {
			return err
		}
		if due.IsZero() {
			break
		}
		earlier := s.Stop(due)
		if err := dispatcher.RunDue(ctx, 1); err != nil {
			s.Stop(earlier)
			return err
		}
	}
	s.Stop(to)
	return ctx.Err()
}
