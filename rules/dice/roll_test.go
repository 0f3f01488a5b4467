package dice_test

import (
	"math"
	"strings"
	"testing"
	"unicode/utf16"

	"lawspeaker/rules/dice"
)

func TestRoll(t *testing.T) {
	for _, c := range []struct {
		text   string
		faces  []int
		total  int64
		detail string
	}{
		{"d20+5", []int{12}, 17, "1d20 [12] + 5"},
		{"d%", []int{100}, 100, "1d100 [100]"},
		{"4dF", []int{-1, 0, 1, 1}, 1, "4dF [-1, 0, 1, 1]"},
		{"0d6", nil, 0, "0d6 []"},
		{"(1d4)d6", []int{2, 5, 6}, 11, "(1d4 [2])d6 [5, 6]"},
		{"1d6+1d8*1d4", []int{6, 8, 2}, 22, "1d6 [6] + 1d8 [8] * 1d4 [2]"},
		{"4d6kh3+2", []int{6, 5, 3, 1}, 16, "4d6kh3 [6, 5, 3, (1)] + 2"},
		{"2d20kl", []int{17, 4}, 4, "2d20kl1 [(17), 4]"},
		{"4d6k3", []int{2, 2, 2, 2}, 6, "4d6kh3 [2, 2, 2, (2)]"},
		{"7d6dl1dh1", []int{3, 6, 1, 6, 1, 4, 6}, 20, "7d6dl1dh1 [3, 6, 1, 6, (1), 4, (6)]"},
		{"2dFkh0", []int{0, 1}, 0, "2dFkh0 [(0), (1)]"},
		{"2d6kh3", []int{1, 2}, 3, "2d6kh3 [1, 2]"},
		{"4d6dh1dl1", []int{4, 6, 1, 3}, 7, "4d6dh1dl1 [4, (6), (1), 3]"},
		{"2d6r", []int{1, 1, 1, 4, 5}, 9, "2d6r1 [(1), (1), 4, (1), 5]"},
		{"2d6ro<3", []int{2, 3, 1}, 4, "2d6ro<3 [(2), 1, 3]"},
		{"1d6r1r3", []int{3, 1, 2}, 2, "1d6r1r3 [(3), (1), 2]"},
		{"1d1ro", []int{1, 1}, 1, "1d1ro1 [(1), 1]"},
		{"2d6!", []int{6, 6, 6, 1, 2}, 21, "2d6! [6!, 6!, 1, 6!, 2]"},
		{"2d6!>4", []int{4, 5, 1}, 10, "2d6!>4 [4, 5!, 1]"},
		{"2d6!kh1", []int{6, 3, 2}, 6, "2d6!kh1 [6!, (2), (3)]"},
		{"2d6!!kh1", []int{6, 3, 6, 2}, 14, "2d6!!kh1 [14!, (3)]"},
		{"1d2r1!2", []int{1, 2, 1}, 3, "1d2r1! [(1), 2!, 1]"},
		{"3d6mi2ma5", []int{1, 3, 6}, 10, "3d6mi2ma5 [1→2, 3, 6→5]"},
		{"2d6kh2ma5!r", []int{1, 6, 3, 1}, 8, "2d6r1!ma5kh2 [(1), 3, 6!→5, (1)]"},
		{"3d10>=7", []int{7, 6, 10}, 2, "3d10>=7 [7, 6, 10]"},
		{"3d10>7", []int{7, 6, 10}, 1, "3d10>7 [7, 6, 10]"},
		{"3d10<7", []int{7, 6, 10}, 1, "3d10<7 [7, 6, 10]"},
		{"3d10 t7 f1", []int{1, 1, 7}, -1, "3d10>=7f1 [1, 1, 7]"},
		{"3d10t7kl2", []int{8, 9, 2}, 1, "3d10kl2>=7 [8, (9), 2]"},
		{"1d20+5>=15", []int{10}, 1, "1d20 [10] + 5 >= 15"},
		{"1d20+5>15", []int{10}, 0, "1d20 [10] + 5 > 15"},
		{"2d6>2d6", []int{3, 4, 1, 5}, 1, "2d6 [3, 4] > 2d6 [1, 5]"},
		{"{1d8,1d6}kh1", []int{3, 5}, 5, "((1d8 [3]), 1d6 [5])kh1"},
		{"((1d4,2)kl1,1d6)", []int{3, 5}, 7, "(((1d4 [3]), 2)kl1, 1d6 [5])"},
		{"max(1d6,3)-min(1d4,2,9)", []int{2, 1}, 2, "max(1d6 [2], 3) - min(1d4 [1], 2, 9)"},
		{"2d6[fire]+impact", []int{1, 2}, 6, "2d6 [1, 2] [fire] + 3[impact]"},
	} {
		t.Run(c.text, func(t *testing.T) {
			result := roll(t, c.text, c.faces...)
			if got := result.Detail(2000); result.Total != c.total || got != c.detail {
				t.Errorf("got %s = %d, want %s = %d", got, result.Total, c.detail, c.total)
			}
		})
	}
}

func TestArithmetic(t *testing.T) {
	for text, want := range map[string]int64{
		"17-5": 12, "14*5": 70, "POWx5": 70, "2+3*4": 14, "(2+3)×4": 20, "10−2-3": 5, "3-wound": 5,
		"7/2": 3, "-7/2": -4, "7//-2": -4, "-7/-2": 3, "-6/2": -3, "7/2*2": 6, "0-7/2": -3, "1<2": 1, "2==3": 0,
		"9223372036854775807": math.MaxInt64, "-9223372036854775807-1": math.MinInt64,
		strings.Repeat("-", 999) + "5":                          -5,
		strings.Repeat("(", 32) + "1" + strings.Repeat(")", 32): 1,
	} {
		expression := parse(t, text)
		if result, err := expression.Roll(nil); err != nil || result.Total != want || expression.HasDice() {
			t.Errorf("%s = %d, %v; want %d without dice", text, result.Total, err, want)
		}
	}
}

func TestRollErrors(t *testing.T) {
	const lowest = "(-9223372036854775807-1)"
	for text, want := range map[string]string{
		"6/(1d1-1)": "zero", "(1d1-2)d6": "negative", "(1d1*10000)d6": "10,000", "10000d6!": "10,000",
		"9000d1000000r<1000000": "10,000", "1d1+9223372036854775807": "too large",
		"4294967296*4294967296": "too large", "2d6mi9223372036854775807": "too large",
		lowest + "-1": "too large", "-" + lowest: "too large", lowest + "/-1": "too large",
		lowest + "*-1": "too large", "-1*" + lowest: "too large",
	} {
		t.Run(text, func(t *testing.T) {
			_, err := parse(t, text).Roll(dice.Seeded(1))
			if got := messageOf(t, err); !strings.Contains(got, want) {
				t.Errorf("got %q, want a mention of %q", got, want)
			}
		})
	}
}

func TestDetailShedsInStages(t *testing.T) {
	result := roll(t, "4d6[🔥]+2", 1, 2, 3, 4)
	for limit, want := range map[int]string{
		25: "4d6 [1, 2, 3, 4] [🔥] + 2", 24: "4d6 [=10] [🔥] + 2", 18: "4d6 [=10] [🔥] + 2",
		17: "4d6[🔥] + 2", 11: "4d6[🔥] + 2", 7: "4d6[🔥…", 6: "4d6[…", 1: "…", 0: "", -1: "",
	} {
		if got := result.Detail(limit); got != want {
			t.Errorf("Detail(%d) = %q, want %q", limit, got, want)
		}
	}
}

func TestDetailOfTheLargestPool(t *testing.T) {
	result, err := parse(t, "10000d1").Roll(dice.Seeded(1))
	if got := result.Detail(2000); err != nil || got != "10000d1 [=10000]" {
		t.Errorf("got %q, %v", got, err)
	}
}

func units(text string) int { return len(utf16.Encode([]rune(text))) }
