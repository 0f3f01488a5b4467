package main

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"lawspeaker/commands/console"
	"lawspeaker/commands/help"
)

var update = flag.Bool("update", false, "rewrite docs/commands.md")

func TestReferenceIsCurrent(t *testing.T) {
	t.Parallel()
	const path = "../../docs/commands.md"
	want := help.Reference(newCatalog())
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("docs/commands.md is out of date (%v); run this test with -update", err)
	}
}

func TestExamplesNameTheirOwnCommandAndOptions(t *testing.T) {
	t.Parallel()
	optionName := regexp.MustCompile(` ([a-z_]+):`)
	for _, command := range newCatalog().Commands() {
		if !strings.HasPrefix(command.Example+" ", "/"+command.Name+" ") {
			t.Errorf("/%s has the example %q", command.Name, command.Example)
		}
		for _, named := range optionName.FindAllStringSubmatch(command.Example, -1) {
			if command.Option(named[1]) == nil {
				t.Errorf("%q names an option that it lacks", command.Example)
			}
		}
	}
}

// The README's sample of play is real output: each line that it shows must be printed, in order.
func TestReadmeSample(t *testing.T) {
	t.Parallel()
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	_, sample, _ := strings.Cut(string(readme), "```text\n")
	sample, _, _ = strings.Cut(sample, "```")
	var script, out strings.Builder
	for line := range strings.Lines(sample) {
		if _, typed, ok := strings.Cut(line, "> "); ok {
			script.WriteString(typed)
		}
	}
	if err := newTerminal(t).RunScript(t.Context(), strings.NewReader(script.String()), console.Printer{Out: &out}); err != nil || script.Len() == 0 {
		t.Fatalf("the sample did not run: %v", err)
	}
	rest := out.String()
	for line := range strings.Lines(sample) {
		var found bool
		if _, rest, found = strings.Cut(rest, line); !found {
			t.Fatalf("the README shows %q, but play printed:\n%s", line, &out)
		}
	}
}
