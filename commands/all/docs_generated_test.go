package all_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/help"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/runequest/sorcery"
	runespells "lawspeaker/rules/runequest/spells"
)

var update = flag.Bool("update", false, "rewrite what the docs take from the code and the data")

func keepCurrent(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(root+path, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if commandtest.ReadFile(t, root+path) != want {
		t.Errorf("%s is out of date; run this test with -update", path)
	}
}

func TestReferenceIsCurrent(t *testing.T) {
	t.Parallel()
	keepCurrent(t, "docs/commands.md", help.Reference(commandtest.Catalog()))
}

func TestSpellCountsAreCurrent(t *testing.T) {
	t.Parallel()
	generated := regexp.MustCompile(`(?s)(<!-- counts -->\n).*(<!-- /counts -->)`)
	for path, counts := range map[string]string{"docs/magic.md": fireAndSwordCounts(), "docs/runequest.md": runeQuestCounts()} {
		text := commandtest.ReadFile(t, root+path)
		if !generated.MatchString(text) {
			t.Fatalf("%s has no place for the counts", path)
		}
		keepCurrent(t, path, generated.ReplaceAllString(text, "${1}\n"+counts+"\n${2}"))
	}
}

func fireAndSwordCounts() string {
	var rows strings.Builder
	bySort, divine, sorcerous := map[spells.Kind]map[spells.Sort]int{spells.Divine: {}, spells.Sorcery: {}}, 0, 0
	for _, spell := range spells.Shelf.All(nil) {
		bySort[spell.Kind][spell.Sort()]++
	}
	for _, sort := range []spells.Sort{
		spells.Modifying, spells.Damaging, spells.Healing, spells.Dispelling, spells.Holding, spells.Giving, spells.Removing,
		spells.Contested, spells.Story,
	} {
		fmt.Fprintf(&rows, "| %s | %d | %d |\n", sort, bySort[spells.Divine][sort], bySort[spells.Sorcery][sort])
		divine, sorcerous = divine+bySort[spells.Divine][sort], sorcerous+bySort[spells.Sorcery][sort]
	}
	return fmt.Sprintf("| Main effect | Divine | Sorcery |\n|---|---|---|\n%s| all | %d | %d |\n", &rows, divine, sorcerous)
}

func runeQuestCounts() string {
	var rows strings.Builder
	for _, book := range []runespells.Book{runespells.Battle, runespells.Divine, sorcery.Book} {
		count := book.Census(nil)
		fmt.Fprintf(&rows, "| %s | %d | %d | %d |\n", book.Kind, count.Automated, count.Story, count.Undescribed)
	}
	return "| Magic | Applied by the rules | Cast, paid for and tracked | Known only by name |\n|---|---|---|---|\n" + rows.String()
}
