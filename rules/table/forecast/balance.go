package forecast

import (
	"context"
	"math"
	"time"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// fewestFights are played of each level that is tried.
const fewestFights = 24

// A Search looks for the level, such as a number of foes or their skill, at which the party has some chance to win.
// The chance must fall as the level rises.
type Search struct {
	Rules table.Game
	// Stage sets the fight up at a level.
	Stage func(level int) (*table.Fight, error)
	// The search begins at Start, and keeps from Least to Most.
	Least, Start, Most int
	Chance             float64
	// Fights is the most that are played of one level.
	Fights int
}

// A Trial is the forecast of one level.
type Trial struct {
	Level int
	*Forecast
}

// A Balance is the level that comes nearest, and the one beside it on the other side of the chance.
type Balance struct {
	Best Trial
	// Other has no forecast if the chance lies beyond every level.
	Other Trial
}

// Run plays only as many fights of each level as show which side of the chance it lies on. It shares out the time until any deadline
// of ctx, and then answers with what it has. Best has no forecast if there was no time for any.
func (s Search) Run(ctx context.Context) (Balance, error) {
	// Easier is the highest level at which the party has at least the chance, and harder the lowest at which it has less.
	var easier, harder Trial
	level, open := min(max(s.Start, s.Least), s.Most), true
	for open && ctx.Err() == nil {
		trial, err := s.try(ctx, level, probeShare, s.isClear)
		if err != nil {
			return Balance{}, err
		}
		if trial.Fights == 0 {
			break
		}
		if trial.Wins() >= s.Chance {
			easier = trial
		} else {
			harder = trial
		}
		level, open = s.next(easier, harder)
	}
	found := Balance{Best: easier, Other: harder}
	if easier.Forecast == nil || (harder.Forecast != nil && s.miss(harder) < s.miss(easier)) {
		found = Balance{Best: harder, Other: easier}
	}
	return s.refine(ctx, found)
}

// next doubles the level until the party is outmatched, and then halves the gap.
func (s Search) next(easier, harder Trial) (level int, open bool) {
	if harder.Forecast == nil {
		return min(2*easier.Level, s.Most), easier.Level < s.Most
	}
	below := s.Least - 1
	if easier.Forecast != nil {
		below = easier.Level
	}
	return (below + harder.Level + 1) / 2, harder.Level-below > 1
}

// refine plays the two levels out in full, since few fights may have been enough to place them.
func (s Search) refine(ctx context.Context, found Balance) (Balance, error) {
	for _, trial := range []*Trial{&found.Best, &found.Other} {
		if trial.Forecast == nil || trial.Fights >= s.Fights {
			continue
		}
		again, err := s.try(ctx, trial.Level, refineShare, nil)
		if err != nil {
			return Balance{}, err
		}
		if again.Fights > trial.Fights {
			*trial = again
		}
	}
	if found.Other.Forecast != nil && s.miss(found.Other) < s.miss(found.Best) {
		found.Best, found.Other = found.Other, found.Best
	}
	return found, nil
}

// A level gets one part in so many of the time that is left.
const (
	probeShare  = 8
	refineShare = 2
)

func (s Search) try(ctx context.Context, level int, share time.Duration, enough func(*Forecast) bool) (Trial, error) {
	fight, err := s.Stage(level)
	if err != nil {
		return Trial{}, err
	}
	if deadline, limited := ctx.Deadline(); limited {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/share) //nolint:forbidigo // a context runs on the real clock
		defer cancel()
	}
	// The same dice for each level make their differences tell sooner.
	return Trial{Level: level, Forecast: runUntil(ctx, s.Rules, fight, s.Fights, dice.Seeded(1), enough)}, nil
}

func (s Search) miss(trial Trial) float64 { return math.Abs(trial.Wins() - s.Chance) }

// isClear allows more than one margin, because it is asked after every fight.
func (s Search) isClear(played *Forecast) bool {
	const margins = 1.25
	return played.Fights >= fewestFights && math.Abs(played.Wins()-s.Chance) > margins*played.Share(played.Won).Margin
}
