package dice_test

import (
	"errors"
	"math"
	"testing"

	"lawspeaker/rules/dice"
)

func chanceOf(t *testing.T, event func(dice.Source) bool) (chance float64) {
	t.Helper()
	err := dice.Enumerate(10_000, func(every *dice.Every) bool { return event(every) }, func(happens bool, share float64) {
		if happens {
			chance += share
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return chance
}

func TestEnumerate(t *testing.T) {
	t.Parallel()
	d6 := func(source dice.Source) int { return source.Roll(6) }
	for name, test := range map[string]struct {
		event func(dice.Source) bool
		want  float64
	}{
		"seven on two dice": {func(s dice.Source) bool { return d6(s)+d6(s) == 7 }, 1.0 / 6},
		"a fudge die":       {func(s dice.Source) bool { return s.Roll(dice.Fudge) < 0 }, 1.0 / 3},
		"ones drawn again for ever": {func(s dice.Source) bool {
			face := d6(s)
			for face == 1 {
				face = d6(s)
			}
			return face == 6
		}, 1.0 / 5},
		"a stage drawn until it is even": {func(s dice.Source) bool {
			return (&dice.Stage[int, int]{Draw: d6, Key: func(face int) int { return face },
				Until: func(face int) bool { return face%2 == 0 }}).From(s) == 6
		}, 1.0 / 3},
		"ten merged d100s": {func(s dice.Source) bool {
			low := func(face int) bool { return face <= 50 }
			count := 0
			for range 10 {
				if low(dice.RollFor(s, 100, low)) {
					count++
				}
			}
			return count == 5
		}, 252.0 / 1024},
	} {
		if got := chanceOf(t, test.event); math.Abs(got-test.want) > 1e-12 {
			t.Errorf("%s: %v, want %v", name, got, test.want)
		}
	}
}

func TestEnumerateRefusesEarly(t *testing.T) {
	t.Parallel()
	runs := 0
	err := dice.Enumerate(100_000, func(every *dice.Every) int {
		runs++
		return every.Roll(1000) + every.Roll(1000) + every.Roll(1000)
	}, func(int, float64) {})
	if !errors.Is(err, dice.ErrTooManyWays) || runs > 1000 {
		t.Errorf("%v after %d runs", err, runs)
	}
}

func TestLikelihood(t *testing.T) {
	t.Parallel()
	// Faces 10 and 11 are 19 over their share of 40 and faces 9 and 12 as many under, so the mean is fair and χ² is 36.1.
	// Tables put 1% at 36.19 for 19 degrees, and there are two tests.
	record := make(dice.Record, 20)
	for at := range record {
		record[at] = 40
	}
	if got := record.Likelihood(); got != 1 {
		t.Errorf("an even record has %v", got)
	}
	record[8], record[9], record[10], record[11] = 21, 59, 59, 21
	if got := record.Likelihood(); got < 0.0200 || got > 0.0210 {
		t.Errorf("an uneven record has %v", got)
	}
}

func TestFairDiceAreSeldomDoubted(t *testing.T) {
	t.Parallel()
	source, doubted := dice.Seeded(3), 0
	for range 2000 {
		record := make(dice.Record, 20)
		for range record.Enough() {
			record[source.Roll(20)-1]++
		}
		if record.Likelihood() < 0.01 {
			doubted++
		}
	}
	// Twenty are expected, give or take five.
	if doubted < 5 || doubted > 35 {
		t.Errorf("%d of 2000 fair records were doubted", doubted)
	}
}
