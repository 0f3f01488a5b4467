package homebrew_test

import (
	"os"
	"strings"
	"testing"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/homebrew"
)

const grue = "[[creatures]]\nname = 'Grue'\n"

var mistakes = map[string]string{
	"":                                     "no entries",
	"[[creature]]\nname = 'Grue'":          "Line 1: creature is not a list that this game has, such as [[skills]]. Try creatures",
	grue + "sise = 'small'":                "Line 3: sise is not a field here. Try size",
	grue + "hide = 'thick'":                "Line 3: hide holds the wrong kind of value",
	grue + "hide = ":                       "Line 3: ",
	grue + "hide = 1001":                   "Line 3, creature Grue: hide must be from 0 to 1000",
	grue + "speed = 'brisk'":               `Line 3, creature Grue: speed cannot be "brisk". Try slow, normal, fast or very fast`,
	grue + "power = '1d6!'":                "Line 3, creature Grue: power must be plain dice",
	grue + "armor = 'plate'":               "Line 3, creature Grue: armor must be none",
	grue + "skill = [1, 2, 3]":             "Line 3, creature Grue: skill must be one level",
	grue + "summary = \"a\\u0002b\"":       "Line 3, creature Grue: summary holds a line break",
	grue + "characteristics.luck = '3d6'":  `Line 3, creature Grue: characteristics.luck cannot be "luck"`,
	grue + grue:                            "Line 4, creature Grue: name is in the file twice",
	"\n[[weapons]]\ndie = 6":               "Line 2, weapon: name is missing",
	"[[weapons]]\nname = 'Whip'\ndie = 0":  "Line 3, weapon Whip: die must be from 1 to 100",
	"[[skills]]\nname = '2d6'":             "Line 2, skill 2d6: name would be read as dice",
	"[[spells]]\nname = 'Zap'\nkind = 'x'": "Line 3, spell Zap: kind must be divine or sorcery",

	grue + "modifiers = [\n{ aspect = 'armor' },\n{ aspect = 'damoge' }]": `Line 5, creature Grue: ` +
		`modifiers.aspect cannot be "damoge". Try damage`,
	grue + "modifiers = [{ aspect = 'extra die', amount = 0 }]": "Line 3, creature Grue: " +
		"modifiers.amount must be from 2",
	grue + "skill = [9]\n[[creatures.attacks]]\nname = 'Sword'\n[[creatures.attacks]]\nname='Maw'": "Line 6, creature Grue: " +
		"attacks.die is missing",
	"herbs = [{ name = 'A', rows = [{ to = 1, then = 'B' }] },\n" +
		"{ name = 'B', rows = [{ to = 1, then = 'A' }] }]": "Line 2, herb table B: " +
		"rows leads in a circle",
	"herbs = [{ name = 'A', rows = [{ to = 2, name = 'a' },\n{ to = 2, name = 'b' }] }]": "Line 2, herb table A: " +
		"rows.to must be above 2",
}

func TestMistakesNameTheirLineAndField(t *testing.T) {
	for text, want := range mistakes {
		if _, err := homebrew.Add(shelves, blank(), text); !refusal.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v\nnot %s", text, err, want)
		}
	}
}

func TestConcealingLeavesTheBooksVersion(t *testing.T) {
	own := blank()
	if _, err := homebrew.Add(shelves, own, grue+"[[creatures]]\nname = “Ork”\nhide = 9"); err != nil {
		t.Fatal(err)
	}
	if ork, _ := creatures.Shelf.Get(own, "ork"); ork.Hide != 9 {
		t.Errorf("in play an ork has hide %d", ork.Hide)
	}
	own.DropSecrets()
	ork, _ := creatures.Shelf.Get(own, "ork")
	if _, seen := creatures.Shelf.Get(own, "grue"); seen || ork.Page == 0 {
		t.Errorf("a player sees the grue (%t), or the campaign's ork: %+v", seen, ork)
	}
}

func FuzzAdd(f *testing.F) {
	example, err := os.ReadFile("../../../examples/homebrew.toml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(example))
	for text := range mistakes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		own := blank()
		added, err := homebrew.Add(shelves, own, text)
		if err != nil {
			if !refusal.Is(err) {
				t.Fatalf("%v is no refusal", err)
			}
			return
		}
		for _, item := range homebrew.List(shelves, own) {
			homebrew.Figures(item.Entry, own)
		}
		if again, err := homebrew.Add(shelves, blank(), homebrew.Write(shelves, own)); err != nil || len(again) != len(added) {
			t.Fatalf("%d entries came back as %d: %v", len(added), len(again), err)
		}
	})
}
