package dice

import (
	"errors"
	"math"
	"slices"
)

// ErrTooManyWays refuses a rule whose dice cannot all be tried in the time allowed.
var ErrTooManyWays = errors.New("the dice can fall in too many ways")

const (
	// remote is where a sequence stops branching. It ends the dice that can be drawn again for ever.
	remote = 1e-14
	// soundings are the random sequences from which the number of them all is estimated.
	soundings = 48
)

// Every is a Source that counts through all the ways in which a rule's dice can fall, like an odometer.
type Every struct {
	path []fork
	at   int
	// chance is that of the forks passed so far.
	chance float64
	// stages are the merged draws met so far, by name.
	stages map[string]stage
	// left is how many more sequences the stages may take, those within others too.
	left *int
	// sounding takes each new fork at random.
	sounding bool
	spare    *Random
	err      error
}

// A fork is a die, or a stage of several, and the way that it has gone.
type fork struct {
	way, ways int
	stage     stage
}

// Enumerate runs a rule on each way that its dice can fall. The rule must draw the same dice whenever the earlier ones
// are the same, and count is given each result with its chance. More than most ways are refused, if possible at once.
func Enumerate[T any](most int, rule func(*Every) T, count func(result T, chance float64)) error {
	return enumerate(newEvery(), most, rule, count)
}

func newEvery() *Every { return &Every{left: new(maxInStages)} }

func enumerate[T any](e *Every, most int, rule func(*Every) T, count func(T, float64)) error {
	for runs := 1; ; runs++ {
		result := rule(e.Again())
		if runs == 4*soundings && e.estimate(func(probe *Every) { rule(probe) }) > 2*float64(most) || runs > most {
			e.err = ErrTooManyWays
		}
		if e.err != nil {
			return e.err
		}
		count(result, e.chance)
		if !e.next() {
			return nil
		}
	}
}

// Settled drops the error that adding many small chances leaves.
func Settled(sum float64) float64 { return math.Round(sum*1e11) / 1e11 }

// Again starts the present sequence over.
func (e *Every) Again() *Every {
	e.at, e.chance = 0, 1
	return e
}

// Keep returns a source that stays on the present sequence.
func (e *Every) Keep() *Every { return &Every{path: slices.Clone(e.path), left: e.left} }

func (e *Every) Roll(sides int) int {
	if e.chance < remote {
		return e.random().Roll(sides)
	}
	faces := facesOf(sides)
	if e.at == len(e.path) {
		e.branch(fork{ways: int(faces.high-faces.low) + 1})
	}
	taken := e.path[e.at]
	e.at, e.chance = e.at+1, e.chance/float64(taken.ways)
	return int(faces.low) + taken.way
}

func (e *Every) every() *Every { return e }

func (e *Every) random() *Random {
	if e.spare == nil {
		e.spare = Seeded(0)
	}
	return e.spare
}

func (e *Every) branch(next fork) {
	if e.sounding {
		next.way = e.random().Roll(next.ways) - 1
	}
	e.path = append(e.path, next)
}

func (e *Every) next() bool {
	for last := len(e.path) - 1; last >= 0; last-- {
		e.path[last].way++
		if e.path[last].way < e.path[last].ways {
			return true
		}
		e.path = e.path[:last]
	}
	return false
}

// estimate is Knuth's, of the size of a tree: the mean product of the forks along some random paths.
func (e *Every) estimate(rule func(*Every)) (sequences float64) {
	probe := &Every{stages: e.stages, left: e.left, sounding: true}
	for range soundings {
		probe.path = probe.path[:0]
		rule(probe.Again())
		if probe.err != nil {
			e.err = probe.err
			break
		}
		product := 1.0
		for _, passed := range probe.path {
			product *= float64(passed.ways)
		}
		sequences += product / soundings
	}
	return sequences
}
