package dice_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/dice"
)

func TestScriptDrawsFromTheNextSource(t *testing.T) {
	script := dice.NewScript([]int{17}, dice.NewScript([]int{4}, nil))
	if got := []int{script.Roll(20), script.Roll(6)}; !slices.Equal(got, []int{17, 4}) || script.Err() != nil {
		t.Errorf("got %v, %v", got, script.Err())
	}
}

func TestScriptKeepsItsFirstErrorAndLetsLoopsEnd(t *testing.T) {
	for want, faces := range map[string][]int{"A d20 cannot show 25.": {25, 0}, "That needs another d20.": {3}} {
		script := dice.NewScript(faces, nil)
		seen := map[int]bool{}
		for range 1000 {
			seen[script.Roll(20)] = true
		}
		if got := messageOf(t, script.Err()); got != want || len(seen) != 20 {
			t.Errorf("got %q and %d faces, want %q and 20", got, len(seen), want)
		}
	}
}

func TestRandomShowsEveryFace(t *testing.T) {
	for sides, want := range map[int][]int{dice.Fudge: {-1, 0, 1}, 1: {1}, 4: {1, 2, 3, 4}} {
		random, faces := dice.NewRandom(), make([]int, 1000)
		for i := range faces {
			faces[i] = random.Roll(sides)
		}
		slices.Sort(faces)
		if got := slices.Compact(faces); !slices.Equal(got, want) {
			t.Errorf("%d sides: got %v", sides, got)
		}
	}
}

func TestParseFaces(t *testing.T) {
	for text, want := range map[string][]int{
		"17 13": {17, 13}, " 17, 13": {17, 13}, "-1 0 +1": {-1, 0, 1}, "00 07": {100, 7},
		"": nil, " , ": nil, "17 x": nil, "1.5": nil, "99999999999999999999": nil,
	} {
		if got, err := dice.ParseFaces(text); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
}
