package dice_test

import (
	"math"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/dice/dicetest"
)

func TestFurtherNotation(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces []int
		total int64
		mean  float64
	}{
		{"ceil(1d6/2)", []int{3}, 2, 2},
		{"round(1d4*1.5)", []int{3}, 5, (2 + 3 + 5 + 6) / 4.0},
		{"floor(1d2/2 + 1d2/2)", []int{1, 1}, 1, (1 + 1 + 1 + 2) / 4.0},
		{"ceil(max(1d4/2, 1))", []int{3}, 2, (1 + 1 + 2 + 2) / 4.0},
		{"ceil(1d4//2)", []int{3}, 1, (0 + 1 + 1 + 2) / 4.0},
		{"abs(1d4-3)", []int{1}, 2, (2 + 1 + 0 + 1) / 4.0},
		{"(1d4-3) % 3", []int{1}, 1, (1 + 2 + 0 + 1) / 4.0},
		{"-1d3^2", []int{3}, -9, -(1 + 4 + 9) / 3.0},
		// Each added die is worth a mean of 2.5, and there are 1/6 + 1/36 + … of them.
		{"1d6!p", []int{6, 6, 2}, 12, 3.5 + 2.5/5},
		{"1d6!!p", []int{6, 6, 2}, 12, 3.5 + 2.5/5},
		{"2dF.1", []int{6, 3}, 1, 0},
		{"3d6k>4", []int{5, 4, 6}, 11, 3 * 11 / 6.0},
		{"(1d2, 1d4)p1", []int{1, 3}, 3, 1 + 9/4.0},
		{"{1d6, 1d4}>3", []int{4, 4}, 2, 0.5 + 0.25},
		{"{2d2}>3f<3", []int{1, 1}, -1, 0},
		// The higher of 2d2 is a mean of 1.75, and the new die 1.5.
		{"2d2rol1", []int{2, 1, 2}, 4, 1.75 + 1.5},
		{"2d2ra1", []int{1, 1, 2}, 4, 3 + 0.75*1.5},
		{"1d4 != 2", []int{2}, 0, 0.75},
		{"1dFmax-1", []int{1}, -1, -1},
	} {
		expression := parse(t, c.text)
		result, err := expression.Roll(dicetest.Exactly(t, c.faces...))
		if err != nil || result.Total != c.total {
			t.Errorf("%s on %v: %d, %v; want %d", c.text, c.faces, result.Total, err, c.total)
		}
		odds, err := expression.Odds()
		if err != nil || math.Abs(odds.Mean()-c.mean) > 1e-9 {
			t.Errorf("%s: mean %v, %v; want %v", c.text, odds.Mean(), err, c.mean)
		}
	}
}

func TestRoundingKeepsTrueBounds(t *testing.T) {
	for text, want := range map[string][2]float64{"ceil(100d6/7)": {15, 86}, "round(1d6!/2)": {1, math.Inf(1)}, "1d6! % 4": {0, 3}} {
		if odds, err := parse(t, text).Odds(); err != nil || odds.Min != want[0] || odds.Max != want[1] {
			t.Errorf("%s: from %v to %v, %v; want %v", text, odds.Min, odds.Max, err, want)
		}
	}
}

func TestAPowerPast64BitsIsRefused(t *testing.T) {
	for _, text := range []string{"1d1*2^64", "9^9^9^9d1", "floor((1.5^500)^500)"} {
		if _, err := parse(t, text).Roll(dice.Seeded(1)); err == nil {
			t.Errorf("%s was rolled", text)
		}
	}
}

func TestFacesCanBeSortedAndMarked(t *testing.T) {
	for text, want := range map[string]string{
		"3d10sd": "3d10sd [10, 4, 1]", "3d10s": "3d10sa [1, 4, 10]", "3d10cscf<5": "3d10cs=10cf<5 [4_, 10*, 1_]",
	} {
		result, _ := parse(t, text).Roll(dicetest.Exactly(t, 4, 10, 1))
		if got := result.Detail(100); got != want {
			t.Errorf("%s shows %q, want %q", text, got, want)
		}
	}
}
