package creation_test

import (
	"maps"
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

func checkSpread(t *testing.T, levels creation.Levels, want creation.Budget) {
	t.Helper()
	all, total := slices.Sorted(maps.Values(levels)), 0
	for _, level := range all {
		total += level
	}
	if len(all) != 7 || total != want.Points || all[0] < want.Min || all[6] > want.Max {
		t.Errorf("%v does not meet %+v", levels, want)
	}
}

func TestSuggestedSpreadSpendsEveryPoint(t *testing.T) {
	for _, archetype := range append(slices.Clone(creation.Archetypes.All(nil)), creation.Peasant) {
		for _, face := range []int{1, 4, 6} {
			draft, err := creation.Build(nil, creation.Choices{Archetype: archetype.Name}, creation.Luck{Faces: []int{face, face}})
			if err != nil {
				t.Fatal(err)
			}
			want := creation.Budget{Points: 84 + 2*face, Min: 7, Max: 17}
			if draft.IsPeasant() {
				want = creation.Budget{Points: 88 + 2*face, Min: 8, Max: 18}
			}
			levels := draft.Sheet.Characteristics
			checkSpread(t, levels, want)
			if levels[archetype.Favors[0]] != slices.Max(slices.Collect(maps.Values(levels))) {
				t.Errorf("%s: %v does not favor %s", archetype.Name, levels, archetype.Favors[0])
			}
		}
	}
}

func TestCharacteristicsThatAreRefused(t *testing.T) {
	for text, reason := range map[string]string{
		"str 18": "from 7 to 17", "pow: 6": "from 7 to 17", "str 17, str 16": "cannot read", "17 15": "cannot read",
		"strong":               "cannot read",
		"13 13 13 13 13 13 13": "leave 2 of your 93", "str 17 int 17 con 17 dex 17 pow 17": "need 99 points",
	} {
		wantRefusal(t, creation.Choices{Characteristics: text}, reason)
	}
	wantRefusal(t, creation.Choices{Archetype: "peasant", Characteristics: "cha 7"}, "from 8 to 18")
	wantRefusal(t, creation.Choices{Species: "elf", Characteristics: "cha 17"}, "Only a human")
	wantRefusal(t, creation.Choices{Species: "basilisk"}, "no playable species")
}

// A dwarf has STR 2d6+9, INT 2d6+6, CON 2d6+9, DEX 2d6+3, POW 2d6+6, CHA 1d6+3 and SIZ 2d6+3 (p. 135).
func TestSpeciesRollOnce(t *testing.T) {
	var luck creation.Luck
	script := dice.NewScript([]int{1, 2, 3, 4, 5, 6, 1, 1, 2, 2, 3, 4, 4}, dice.Seeded(1))
	for _, want := range []bool{true, false} {
		if drew, err := luck.Draw(nil, "dwarf", script); drew != want || err != nil {
			t.Fatalf("drew %v, %v", drew, err)
		}
	}
	draft, err := creation.Build(nil, creation.Choices{Species: "dwarf"}, luck)
	if err != nil {
		t.Fatal(err)
	}
	want := creation.Levels{"str": 12, "int": 13, "con": 20, "dex": 5, "pow": 10, "cha": 6, "siz": 11}
	if s := draft.Sheet; !maps.Equal(s.Characteristics, want) || s.Skills["Language and Custom (Dwarf)"] != 13 || s.Impact() != 3 {
		t.Errorf("got %v and %v", s.Characteristics, s.Skills)
	}
}

func TestEverySpeciesTakesEveryArchetype(t *testing.T) {
	for _, kind := range creation.Species(nil) {
		for _, archetype := range creation.Archetypes.Names(nil) {
			s := build(t, creation.Choices{Species: kind.Name, Archetype: archetype}).Sheet
			if s.Characteristics[table.Size] == 0 || len(unlisted(s)) > 0 {
				t.Errorf("%s %s: %v, %v", kind.Name, archetype, s.Characteristics, unlisted(s))
			}
		}
	}
}

func FuzzCharacteristics(f *testing.F) {
	for _, seed := range []string{"STR 17, dex:15", "17 15 15 15 10 10 11", "str", "pow=-3", "siz 99999999999999999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		draft, err := creation.Build(nil, creation.Choices{Characteristics: text}, charliesRoll)
		if err == nil {
			checkSpread(t, draft.Sheet.Characteristics, creation.Budget{Points: 93, Min: 7, Max: 17})
		} else if !refusal.Is(err) {
			t.Error(err)
		}
	})
}
