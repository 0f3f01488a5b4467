package all_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
)

// A prelude is what must have happened before the examples that start in one of these ways.
type prelude struct{ starts, lines []string }

func (p prelude) serves(call string) bool {
	return slices.ContainsFunc(p.starts, func(start string) bool { return strings.HasPrefix(call, start) })
}

// setting reads the page's namesake in testdata/docs. Its first lines set the table for all of the page's examples.
// Then a line such as "> /combat | /cast" begins a prelude. A page without such a file has the sample campaign.
func (p page) setting(t *testing.T) (table string, preludes []prelude) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/docs/" + strings.TrimSuffix(filepath.Base(p.path), ".md") + ".txt")
	if len(paths) == 0 {
		return "/campaign sample", nil
	}
	sections := strings.Split(commandtest.ReadFile(t, paths[0]), "\n> ")
	for _, section := range sections[1:] {
		lines := slices.DeleteFunc(strings.Split(section, "\n"), console.IsSkipped)
		preludes = append(preludes, prelude{strings.Split(lines[0], " | "), lines[1:]})
	}
	return sections[0], preludes
}

// calls are the pieces of inline code that give a command some value. A bare name is only a mention.
func (p page) calls(catalog *commands.Catalog) []string {
	return slices.DeleteFunc(p.inlineCode(), func(code string) bool {
		route, err := console.ParseCommand(catalog, code)
		return !strings.HasPrefix(code, "/") || route.Command == "" || (err == nil && len(route.Args) == 0)
	})
}

// Each example starts from its page's table, so that none depends on another.
func TestDocsInlineExamplesRun(t *testing.T) {
	t.Parallel()
	forEachPage(t, func(t *testing.T, p page) {
		t.Helper()
		// The reference's examples are the commands' own, and are run from their declarations.
		if filepath.Base(p.path) == "commands.md" {
			return
		}
		table, preludes := p.setting(t)
		w := commandtest.WorldAfter(t, table)
		calls := p.calls(w.Catalog)
		for _, call := range calls {
			var lines []string
			for _, each := range preludes {
				if each.serves(call) {
					lines = append(lines, each.lines...)
				}
			}
			if err := playOnce(w, append(lines, call)); err != nil {
				t.Errorf("mend %s, or give it a prelude in testdata/docs: %v", call, err)
			}
		}
		for _, each := range preludes {
			if !slices.ContainsFunc(calls, each.serves) {
				t.Errorf("no example starts with %q, so its prelude in testdata/docs can go", each.starts)
			}
		}
	})
}

// playOnce plays lines until one is refused, and then puts the world back.
func playOnce(w *commandtest.SavedWorld, lines []string) error {
	defer w.Restore()
	terminal := w.Player()
	for _, line := range lines {
		if outcome := terminal.Outcome(line); outcome.Refused {
			return fmt.Errorf("%s is refused: %s", line, outcome.Text)
		}
	}
	return nil
}
