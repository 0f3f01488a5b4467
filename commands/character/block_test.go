package character_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
	"lawspeaker/rules/table/sheetfile"
)

func readBlock(game table.Game, text string) (sheetfile.Imported, error) {
	source, err := sheetfile.Flatten(game, sheetfile.Source{Content: []byte(text), Fallback: "Nobody"})
	if err != nil {
		return sheetfile.Imported{}, err
	}
	return sheetfile.Import(game, source)
}

// figures are a block's sheet, whose notes may differ in their spacing.
func figures(t *testing.T, game table.Game, text string) string {
	t.Helper()
	read, err := readBlock(game, text)
	if err != nil || len(read.Doubts) > 0 {
		t.Errorf("%v %v in\n%s", err, read.Doubts, text)
		return ""
	}
	read.Sheet.Core().Notes = ""
	encoded, err := json.Marshal(read.Sheet)
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

func wrapped(paragraph string, width int) string {
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func TestABlockReadsAlikeInAColumnOfAnyWidth(t *testing.T) {
	t.Parallel()
	for _, block := range []struct {
		game       table.Game
		paragraphs []string
	}{
		{runequest.Game{}, []string{
			"Ketil",
			"STR 14 CON 13 SIZ 12 INT 15 DEX 16 POW 15 APP 13 Hit Points 13 Magic Points 15 DEX SR 2",
			"Dodge: 30%. Skills: Fast Talk 45%, First Aid 40%, Troll Lore 20%, Speak Old Pavic 15%, Ride (High Llama) 55%, Track 50%.",
			"Spirit Magic (75%): Bladesharp 2, Detect Enemies, Disruption, Heal 2, Second Sight, Spirit Screen 3, Protection 2.",
			"Divine Magic: Heal Wound x2, Shield II, Dark Walk, Wind Words.",
			"Passions: Hate (Lunar Empire) 70%, Honor 65%, Love (Family) 60%, Loyalty (Greydog Clan) 80%, Devotion (Orlanth) 90%.",
			"Notes: He will not draw his sword on a holy day, and he owes 200 lunars to the smith of his clan.",
		}},
		{firesword.Game{}, strings.Split(commandtest.ReadFile(t, commandtest.Resolve("testdata/blocks/fire-and-sword.txt")), "\n\n")},
	} {
		game, paragraphs := block.game, block.paragraphs
		column := func(width int) (text string) {
			return strings.Join(prose.Each(paragraphs, func(paragraph string) string { return wrapped(paragraph, width) }), "")
		}
		want := figures(t, game, column(1000))
		for width := 44; width < 100; width++ {
			if got := figures(t, game, column(width)); got != want {
				t.Errorf("%s\n got %s\nwant %s", column(width), got, want)
			}
		}
	}
}

func TestATableReadsAlikeHoweverItWasCopied(t *testing.T) {
	t.Parallel()
	block := commandtest.ReadFile(t, commandtest.Resolve("testdata/blocks/third.txt"))
	want := figures(t, runequest.Game{}, block)
	for _, between := range []string{" ", "\t", " | ", "\n", "\u00a0\u00a0"} {
		if got := figures(t, runequest.Game{}, columnGap.ReplaceAllString(block, between)); got != want {
			t.Errorf("with %q between cells\n got %s\nwant %s", between, got, want)
		}
	}
}

func TestABlockReadsAlikeFromASpreadsheet(t *testing.T) {
	t.Parallel()
	block := commandtest.ReadFile(t, commandtest.Resolve("testdata/blocks/third.txt"))
	var file strings.Builder
	for line := range strings.Lines(block) {
		file.WriteString(`"` + columnGap.ReplaceAllString(strings.TrimSpace(line), `","`) + "\"\n")
	}
	read, err := sheetfile.Import(runequest.Game{}, sheetfile.Source{File: "a.csv", Content: []byte(file.String())})
	want, _ := readBlock(runequest.Game{}, block)
	if err != nil || len(read.Doubts) > 0 {
		t.Fatal(err, read.Doubts)
	}
	if differing := sheetfile.Differences(read.Sheet, want.Sheet); len(differing) > 0 {
		t.Errorf("it differs in %v: %v", differing, read.Notes)
	}
}

var columnGap = regexp.MustCompile(` {2,}`)

func FuzzStatBlock(f *testing.F) {
	for _, name := range []string{"third.txt", "glorantha.txt", "beast.txt", "actor.json", "fire-and-sword.txt"} {
		f.Add(commandtest.ReadFile(f, commandtest.Resolve("testdata/blocks/"+name)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, game := range []table.Game{runequest.Game{}, firesword.Game{}} {
			read, err := readBlock(game, text)
			if err == nil {
				var creature table.Shelved
				if creature, err = read.Creature("Fuzzed"); err == nil {
					_, err = homebrew.Put(game.Features().Shelves, blankHomebrew(), creature)
				}
			}
			if err != nil && !refusal.Is(err) {
				t.Fatalf("an internal error: %v", err)
			}
		}
	})
}

func blankHomebrew() *table.Homebrew {
	stored := map[string]string{}
	return &table.Homebrew{Load: func(kind string) string { return stored[kind] }, Save: func(kind, text string) { stored[kind] = text }}
}
