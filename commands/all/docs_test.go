package all_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/table"
)

const root = "../../"

var (
	fenced     = regexp.MustCompile("(?ms)^ *```([^\n]*)\n(.*?)^ *```$")
	inlineCode = regexp.MustCompile("`([^`]+)`")
	prompt     = regexp.MustCompile(`(?m)^\w+(?: #\w+)?> `)
	optionName = regexp.MustCompile(`(?:^| )([a-z_]+):`)
)

// A page is README.md or one of the docs.
type page struct{ path, text string }

func forEachPage(t *testing.T, test func(*testing.T, page)) {
	t.Helper()
	paths, err := filepath.Glob(root + "docs/*.md")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no docs: %v", err)
	}
	for _, path := range append(paths, root+"README.md") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			test(t, page{path, commandtest.ReadFile(t, path)})
		})
	}
}

// blocks returns the fenced blocks whose opening fence is followed by exactly this label.
func (p page) blocks(label string) (blocks []string) {
	for _, match := range fenced.FindAllStringSubmatch(p.text, -1) {
		if match[1] == label {
			blocks = append(blocks, match[2])
		}
	}
	return blocks
}

func (p page) prose() string { return fenced.ReplaceAllString(p.text, "") }

func (p page) inlineCode() (pieces []string) {
	for _, match := range inlineCode.FindAllStringSubmatch(p.prose(), -1) {
		pieces = append(pieces, strings.Join(strings.Fields(match[1]), " "))
	}
	return pieces
}

// typeLine returns what the terminal prints for a line, and fails the test if it is refused.
func typeLine(t *testing.T, terminal commandtest.Player, line string) string {
	t.Helper()
	outcome, err := terminal.Play(t.Context(), line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	var out strings.Builder
	printer := console.Printer{Out: &out, Folder: func() (string, error) { return t.TempDir(), nil }}
	if err := printer.Print(outcome); err != nil || outcome.Refused {
		t.Fatalf("%s: %s (%v)", line, &out, err)
	}
	return out.String()
}

// A page's text blocks are one sitting at the terminal. They may leave lines of output out, but those shown must be printed, in order.
func TestDocsSessionsAreReal(t *testing.T) {
	t.Parallel()
	forEachPage(t, func(t *testing.T, p page) {
		t.Helper()
		terminal := commandtest.NewPlayer(t)
		for _, block := range p.blocks("text") {
			exchanges := prompt.Split(block, -1)
			if exchanges[0] != "" {
				t.Fatalf("a session starts without a prompt: %s", block)
			}
			for _, exchange := range exchanges[1:] {
				typed, shown, _ := strings.Cut(exchange, "\n")
				out := typeLine(t, terminal, strings.Replace(typed, "file:", "file:"+root, 1))
				rest := slices.Collect(strings.Lines(out))
				for line := range strings.Lines(shown) {
					at := slices.Index(rest, line)
					if at < 0 {
						t.Fatalf("%s\nis shown with %q, but prints:\n%s", typed, line, out)
					}
					rest = rest[at+1:]
				}
			}
		}
	})
}

// A file with [[lists]] is homebrew, and any other a character.
func importExample(t *testing.T, game table.Game, path string) {
	t.Helper()
	terminal, command := commandtest.NewPlayer(t), "/character import"
	if regexp.MustCompile(`(?m)^\[\[`).MatchString(commandtest.ReadFile(t, path)) {
		command = "/campaign homebrew"
	}
	typeLine(t, terminal, "/campaign new game:"+game.ID())
	typeLine(t, terminal, command+" file:"+path)
}

// A block that is labelled "toml runequest" is for that game.
func TestDocsFilesImport(t *testing.T) {
	t.Parallel()
	forEachPage(t, func(t *testing.T, p page) {
		t.Helper()
		for label, game := range map[string]table.Game{"toml": firesword.Game{}, "toml runequest": runequest.Game{}} {
			for _, block := range p.blocks(label) {
				path := commandtest.WriteFile(t, "example.toml", block)
				importExample(t, game, path)
			}
		}
	})
}

func TestExampleFilesImport(t *testing.T) {
	t.Parallel()
	for folder, game := range map[string]table.Game{"examples/": firesword.Game{}, "examples/runequest/": runequest.Game{}} {
		paths, err := filepath.Glob(root + folder + "*.*")
		if err != nil || len(paths) == 0 {
			t.Fatalf("nothing in %s: %v", folder, err)
		}
		for _, path := range paths {
			importExample(t, game, path)
		}
	}
}

func TestDocsNameRealCommandsAndOptions(t *testing.T) {
	t.Parallel()
	catalog := commandtest.Catalog()
	forEachPage(t, func(t *testing.T, p page) {
		t.Helper()
		for _, code := range p.inlineCode() {
			if err := checkCall(catalog, code); err != nil {
				t.Errorf("%s: %v", code, err)
			}
		}
	})
}

// checkCall checks code that starts with a command, or with an option of any command. It passes other code.
func checkCall(catalog *commands.Catalog, code string) error {
	candidates := catalog.Commands()
	if name := regexp.MustCompile(`^/([a-z]+(?: [a-z]+)?)(?: |$)`).FindStringSubmatch(code); name != nil {
		candidates = slices.DeleteFunc(candidates, func(command *commands.Command) bool {
			return !strings.HasPrefix(name[1]+" ", command.Name+" ") && !strings.HasPrefix(command.Name, name[1]+" ")
		})
		if len(candidates) == 0 {
			return fmt.Errorf("there is no /%s", name[1])
		}
	} else if !regexp.MustCompile(`^[a-z_]+:`).MatchString(code) {
		return nil
	}
	for _, named := range optionName.FindAllStringSubmatchIndex(code, -1) {
		name, value := code[named[2]:named[3]], code[named[1]:]
		if !slices.ContainsFunc(candidates, func(command *commands.Command) bool { return accepts(command.Option(name), value) }) {
			return fmt.Errorf("no option %s takes that", name)
		}
	}
	return nil
}

func accepts(option *commands.Option, text string) bool {
	if option == nil || option.Internal {
		return false
	}
	choices := option.Choices
	if option.Type == commands.Flag {
		choices = []string{"true", "false"}
	}
	return len(choices) == 0 || slices.ContainsFunc(choices, func(choice string) bool { return strings.HasPrefix(text, choice) })
}

func TestExamplesNameTheirOwnCommandAndOptions(t *testing.T) {
	t.Parallel()
	for _, command := range commandtest.Catalog().Commands() {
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

func TestDocsLinksAndPathsResolve(t *testing.T) {
	t.Parallel()
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	sourcePath := regexp.MustCompile("`((?:bench|bot|cmd|commands|deploy|docs|examples|rules|storage)/[\\w./]+)`")
	forEachPage(t, func(t *testing.T, p page) {
		t.Helper()
		for _, match := range sourcePath.FindAllStringSubmatch(p.prose(), -1) {
			if _, err := os.Stat(root + match[1]); err != nil {
				t.Error(err)
			}
		}
		for _, match := range link.FindAllStringSubmatch(p.prose(), -1) {
			target := p.path
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(p.path), match[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Error(err)
			} else if match[2] != "" && !slices.Contains(anchors(commandtest.ReadFile(t, target)), match[2]) {
				t.Errorf("%s has no heading #%s", target, match[2])
			}
		}
	})
}

func anchors(text string) (found []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(text, -1) {
		found = append(found, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return found
}
