package dice_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// A reckoned expression has the bounds that arithmetic gives it.
type reckoned struct {
	text      string
	low, high float64
}

func (want reckoned) check(t *testing.T) {
	t.Helper()
	odds, err := oddsOf(want.text)
	if err != nil || odds.Min != want.low || odds.Max != want.high {
		t.Errorf("%s: from %v to %v, %v; want %v to %v", want.text, odds.Min, odds.Max, err, want.low, want.high)
		return
	}
	if want.low == want.high || math.IsInf(want.low, 0) || math.IsInf(want.high, 0) {
		return
	}
	low, high := int64(want.low), int64(want.high)
	if odds.AtLeast(low) != 1 || odds.AtLeast(low+1) >= 1 || odds.AtLeast(high) <= 0 || odds.AtLeast(high+1) != 0 {
		t.Errorf("%s: only its least total should be certain, and only what passes its greatest impossible", want.text)
	}
}

func TestBoundsCountTheUnlikely(t *testing.T) {
	t.Parallel()
	none := math.Inf(1)
	for _, want := range []reckoned{
		{"(40d6)d6", 40, 1440}, {"(40d6)dF", -240, 240}, {"(40d6)d2dl230", 0, 20}, {"((100d6)>599)d6", 0, 6},
		{"(1d2!)d2kh100", 1, 200}, {"(1d100!)d1dl2000", 0, none}, {"(1d2!)dF", -none, none},
		{"1d100!kh12", 1, 1200}, {"1d100!dl12", 0, none}, {"1d100!kh12>=100", 0, 12}, {"2d6!kl2", 2, 10}, {"1d6r<6!kh2", 7, 12},
		{"1d6!!ma1000", 1, 1000}, {"2d6!!ma1000kh1", 1, 1000}, {"1d6!! >1000", 0, 1}, {"1d6!!mi500", 500, none},
		{"(100d6)=101", 0, 1}, {"(100d6*2)=201", 0, 0}, {"(100d6*2)=202", 0, 1}, {"(100d6)=601", 0, 0},
		{"600/(100d6)", 1, 6}, {"0*1d6!", 0, 0},
	} {
		want.check(t)
	}
	for _, text := range []string{"6/(100d6-101)", "1d2*9007199254740993"} {
		if odds, err := oddsOf(text); err == nil {
			t.Errorf("%s: from %v to %v; want a refusal", text, odds.Min, odds.Max)
		}
	}
}

// randomPool has so many dice that its bounds are far too unlikely to be among the listed totals.
func randomPool(random *rand.Rand) reckoned {
	dice, sides := 35+random.IntN(10), 2+random.IntN(4)
	count, fewest, most := fmt.Sprint(dice*3), dice*3, dice*3
	if random.IntN(2) == 0 {
		count, fewest, most = fmt.Sprintf("(%dd5)", dice), dice, dice*5
	}
	modifier, low, high := "", 1, sides
	switch random.IntN(6) {
	case 0:
		modifier, low = "r1", 2
	case 1:
		modifier, low = "mi2", 2
	case 2:
		modifier, low, high = ">=2", 0, 1
	case 3:
		modifier, low, high = "t2f1", -1, 1
	case 4:
		modifier, fewest, most = "kh3", 3, 3
	}
	return reckoned{
		text: fmt.Sprintf("%sd%d%s", count, sides, modifier),
		low:  float64(min(fewest*low, most*low)), high: float64(most * high),
	}
}

func TestBoundsAgreeWithArithmetic(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(13, 0))
	// Each of these is at its extremes where its operands are.
	operations := map[string]func(a, b float64) float64{
		"(%s)+(%s)":  func(a, b float64) float64 { return a + b },
		"(%s)-(%s)":  func(a, b float64) float64 { return a - b },
		"(%s)*(%s)":  func(a, b float64) float64 { return a * b },
		"max(%s,%s)": math.Max, "min(%s,%s)": math.Min,
		"(%s)/7+(%s)":  func(a, b float64) float64 { return math.Floor(a/7) + b },
		"{%s,%s,3}dl1": func(a, b float64) float64 { return a + b + 3 - min(a, b, 3) },
	}
	for range 8 {
		a, b := randomPool(random), randomPool(random)
		a.check(t)
		for format, apply := range operations {
			ends := []float64{apply(a.low, b.low), apply(a.low, b.high), apply(a.high, b.low), apply(a.high, b.high)}
			reckoned{text: fmt.Sprintf(format, a.text, b.text), low: slices.Min(ends), high: slices.Max(ends)}.check(t)
		}
	}
}
