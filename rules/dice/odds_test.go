package dice_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"lawspeaker/rules/dice"
)

func oddsOf(text string) (dice.Odds, error) {
	expression, err := dice.Parse(text, nil)
	if err != nil {
		return dice.Odds{}, err
	}
	return expression.Odds()
}

func near(a, b float64) bool { return a == b || math.Abs(a-b) < 1e-9*max(1, math.Abs(b)) }

func TestKnownOdds(t *testing.T) {
	t.Parallel()
	none := math.Inf(1)
	for _, c := range []struct {
		text           string
		min, max, mean float64
		atLeast        int64
		chance         float64
	}{
		{"4d6kh3", 3, 18, 15869.0 / 1296, 15, 300.0 / 1296},
		{"2d6ro<3", 2, 12, 25.0 / 3, 7, 22.0 / 27},
		{"3d6!", 3, none, 12.6, 19, 0.139660494},
		{"100d6", 100, 600, 350, 380, 0.042032235},
		{"1d6+1d6-1d4", -2, 11, 4.5, 11, 1.0 / 144},
		{"1000d6", 1000, 6000, 3500, 1000, 1},
		{"1000d6>5", 0, 1000, 1000.0 / 6, 1001, 0},
		{"(1000d6)>5999", 0, 1, 0, 1, 0},
		{"2d20kh1", 1, 20, 13.825, 20, 39.0 / 400},
		{"1d6!!ma100", 1, 100, 4.2, 7, 1.0 / 6},
		{"-1d2!", -none, -1, -3, -1, 0.5},
		{"(1d2!)d1", 1, none, 3, 3, 0.5},
		{"1d6!kh1", 1, 6, 3.5, 6, 1.0 / 6},
		{"1d2!dh1", 0, none, 1.5, 1, 0.5},
		{"1d6*1000000000", 1e9, 6e9, 3.5e9, 6e9, 1.0 / 6},
		{"2d1000000kl1>999999", 0, 1, 1e-12, 1, 1e-12},
	} {
		odds, err := oddsOf(c.text)
		if err != nil {
			t.Errorf("%s: %v", c.text, err)
		} else if odds.Min != c.min || odds.Max != c.max || !near(odds.Mean(), c.mean) || !near(odds.AtLeast(c.atLeast), c.chance) {
			t.Errorf("%+v: got %v to %v, mean %v, chance %v", c, odds.Min, odds.Max, odds.Mean(), odds.AtLeast(c.atLeast))
		}
	}
}

// The highest and the lowest fifty are all hundred.
func TestHalvesOfALargePool(t *testing.T) {
	t.Parallel()
	high, err := oddsOf("100d10kh50")
	low, other := oddsOf("100d10kl50")
	if err != nil || other != nil || high.Min != 50 || high.Max != 500 || !near(high.Mean()+low.Mean(), 550) {
		t.Errorf("%v, %v: means %v and %v", err, other, high.Mean(), low.Mean())
	}
}

func TestOddsRefuse(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"1000d1000": "too many ways", "1000d100kh500": "too many ways", "100d1000000!": "too many ways",
		"6/(1d3-2)": "divide by zero", "(1d3-2)d6": "negative", "1d2*9223372036854775807": "too large",
	} {
		if _, err := oddsOf(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", text, err, want)
		}
	}
}

func randomOperand(random *rand.Rand, depth int) string {
	one := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	if depth == 0 {
		return one("1", "2", "2", "3", "(1d2)") + one("d2", "d3", "d4", "dF") + one("", "", "", "ro1", "ro<3") + one("", "", "", "",
			"", "", "!", "!!", "e1") +
			one("", "", "", "mi2", "ma2") + one("", "", "kh1", "kl2", "dl1", "dh1", "kh2dh1") + one("", "", "", ">=2", "t2f1")
	}
	a, b := randomOperand(random, depth-1), one(randomOperand(random, 0), "2", "1d3")
	return fmt.Sprintf(one("(%s)+(%s)", "(%s)-(%s)", "(%s)*(%s)", "(%s)/(%s)", "((%s)+0>=(%s))", "((%s)+0=(%s))", "max(%s,%s)",
		"min(%s,%s)", "{%s,%s,1d2}kh2"), a, b)
}

// Brute force rolls the real roller on every sequence of faces, down to a chance at which it gives up.
func TestOddsAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	random, compared := rand.New(rand.NewPCG(8, 0)), 0
	for range 400 {
		text := randomOperand(random, random.IntN(2))
		expression, err := dice.Parse(text, nil)
		if err != nil {
			continue
		}
		odds, err := expression.Odds()
		if err != nil {
			continue
		}
		want, low, high := map[int64]float64{}, math.Inf(1), math.Inf(-1)
		missed := bruteForce(expression, func(total int64, chance float64) {
			want[total], low, high = want[total]+chance, min(low, float64(total)), max(high, float64(total))
		})
		for total, chance := range want {
			if got := odds.AtLeast(total) - odds.AtLeast(total+1); got < chance-1e-9 || got > chance+missed+1e-9 {
				t.Fatalf("%s: %d has chance %v, want %v (and up to %v more)", text, total, got, chance, missed)
			}
		}
		if odds.Min > low || odds.Max < high || (missed == 0 && (odds.Min != low || odds.Max != high)) {
			t.Fatalf("%s: from %v to %v, want %v to %v", text, odds.Min, odds.Max, low, high)
		}
		if missed < 0.01 {
			compared++
		}
	}
	if compared < 200 {
		t.Errorf("only %d expressions were compared closely", compared)
	}
}

// An odometer shows a given sequence of faces, and then the first face of each die, noting the dice.
type odometer struct {
	faces  []int
	sides  []int
	chance float64
}

func (o *odometer) Roll(sides int) int {
	count, lowest := sides, 1
	if sides == dice.Fudge {
		count, lowest = 3, -1
	}
	if o.chance /= float64(count); o.chance < 1e-4 {
		panic(o)
	}
	if len(o.sides) == len(o.faces) {
		o.faces = append(o.faces, 0)
	}
	o.sides = append(o.sides, count)
	return lowest + o.faces[len(o.sides)-1]
}

// bruteForce returns the chance of the sequences that it gave up on.
func bruteForce(expression *dice.Expression, visit func(total int64, chance float64)) (missed float64) {
	for o := (&odometer{}); ; {
		o.sides, o.chance = o.sides[:0], 1
		func() {
			defer func() {
				if recover() != nil {
					weight := 1.0
					for _, count := range o.sides {
						weight /= float64(count)
					}
					missed += weight
				}
			}()
			result, _ := expression.Roll(o)
			visit(result.Total, o.chance)
		}()
		last := len(o.sides) - 1
		for last >= 0 && o.faces[last] == o.sides[last]-1 {
			last--
		}
		if last < 0 {
			return missed
		}
		o.faces = o.faces[:last+1]
		o.faces[last]++
	}
}

func FuzzOdds(f *testing.F) {
	f.Add("4d6r1!kh3+max(1d4,2)")
	f.Add("{1d6!!,2dF}kl1*-3/1d2")
	f.Fuzz(func(t *testing.T, text string) {
		if odds, err := oddsOf(text); err == nil &&
			!(odds.Mean() >= odds.Min-1e-6*math.Abs(odds.Min)-1e-6 && odds.Mean() <= odds.Max+1e-6*math.Abs(odds.Max)+1e-6) {
			t.Errorf("%q has mean %v, from %v to %v", text, odds.Mean(), odds.Min, odds.Max)
		}
	})
}

func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{"4d6kh3", "3d6!", "20d10kh5", "100d6", "1000d6", "100d10kh50", "10000d6", "200d20kh100",
		"10d10!kh5", "1000d1000"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				_, _ = oddsOf(text)
			}
		})
	}
}
