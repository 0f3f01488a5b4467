package dice_test

import (
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"lawspeaker/rules/dice"
)

func TestMeans(t *testing.T) {
	const rolls = 20_000
	for text, want := range map[string]float64{
		"4d6kh3": 12.244598765, "2d6ro<3": 8.333333333, "3d6!": 12.6, "100d6": 350, "1d6+1d6-1d4": 4.5,
		"(4d6kh3)>=15": 0.231481481, "(2d6ro<3)>=7": 0.814814815, "(3d6!)>=19": 0.139660494, "(100d6)>=380": 0.042032235,
	} {
		expression, source := parse(t, text), dice.Seeded(1)
		var mean, meanSquare float64
		for range rolls {
			result, err := expression.Roll(source)
			if err != nil {
				t.Fatal(err)
			}
			mean += float64(result.Total) / rolls
			meanSquare += float64(result.Total*result.Total) / rolls
		}
		if standardError := math.Sqrt((meanSquare - mean*mean) / rolls); math.Abs(mean-want) > 4*standardError {
			t.Errorf("%s: mean %f, want %f", text, mean, want)
		}
	}
}

func TestRandomNotation(t *testing.T) {
	pieces := strings.Split("d6|2d20|4dF|3d%|1|2|7|pow|wound|+|-|*|/|x| | |(|)|,|(1d4)|(1d6,2)|max(1,d8)|"+
		"k|kl|d1|dh|r|ro|!|!!|e|mi2|ma5|t4|f1|f|>|<|>=|=|[a]|#|%|^|!p|s|sd|cs|k>2|p1|rol1|ra1|!=|{1d6,1d4}|}|{|.1|ceil(d6/2)|abs(|1.5", "|")
	random := dice.Seeded(1)
	for range 50_000 {
		text := pieces[random.Roll(9)-1]
		for range random.Roll(7) {
			text += pieces[random.Roll(len(pieces))-1]
		}
		checkNotation(t, text, 30)
	}
}

func FuzzNotation(f *testing.F) {
	for _, text := range []string{
		"4d6kh3+2 # a", "10d10r1!>8mi2 t7 f1", "{1d8,(1d4)d6!!}kh1[🔥] x pow", "max(4dF,-d%)//wound>=1 to hit",
		"round(2.5*d6!p)%3^2", "(a) 2#d6 ! b; repeat(1d4, 2) c 1d8", "a [[d6]] b",
	} {
		f.Add(text, int16(40))
	}
	f.Fuzz(func(t *testing.T, text string, limit int16) { checkNotation(t, text, int(limit)) })
}

func FuzzParseFaces(f *testing.F) {
	f.Add("17, 00 -1 +1")
	f.Fuzz(func(t *testing.T, text string) {
		if faces, err := dice.ParseFaces(text); err != nil {
			checkPosition(t, text, err)
		} else if len(faces) == 0 {
			t.Errorf("%q gave no faces and no error", text)
		}
	})
}

func checkNotation(t *testing.T, text string, limit int) {
	t.Helper()
	if line, isSeveral := dice.Split(text); isSeveral && line.Around != nil && len(line.Around) != len(line.Parts)+1 {
		t.Errorf("%q has %d rolls among %d runs of words", text, len(line.Parts), len(line.Around))
	}
	expression, err := dice.Parse(text, names)
	if err != nil {
		dice.Readings(text)
		checkPosition(t, text, err)
		return
	}
	result, err := expression.Roll(dice.Seeded(1))
	if err != nil {
		checkPosition(t, text, err)
	}
	if detail := result.Detail(limit); units(detail) > max(limit, 0) {
		t.Errorf("%q: %q is longer than %d", text, detail, limit)
	}
	// Spelling adds characters, and a level of brackets for a negative name, so it may pass a limit.
	if spelled := expression.String(); len(spelled) <= 1000 && strings.Count(spelled, "(") <= 32 {
		checkRoundTrip(t, text, spelled, result.Total)
	}
}

func checkRoundTrip(t *testing.T, text, spelled string, total int64) {
	t.Helper()
	again, err := dice.Parse(spelled, nil)
	if err != nil {
		t.Fatalf("%q is spelled %q: %v", text, spelled, err)
	}
	result, _ := again.Roll(dice.Seeded(1))
	if again.String() != spelled || again.Comment() != "" || result.Total != total {
		t.Fatalf("%q is spelled %q = %d, and then %q = %d", text, spelled, total, again, result.Total)
	}
}

func checkPosition(t *testing.T, text string, err error) {
	t.Helper()
	if position := positionOf(t, err); position < 0 || position > utf8.RuneCountInString(text) {
		t.Errorf("%q: position %d is outside the text", text, position)
	}
}
