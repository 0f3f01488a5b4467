package all_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
	"lawspeaker/rules/table/names"
)

func TestCompletion(t *testing.T) {
	t.Parallel()
	table := commandtest.NewPlayer(t)
	table.Must("/campaign sample", "/combat start", "/combat join", "/combat add ork count:2")
	for typed, want := range map[string][]string{
		"/comb":                              nil,
		"/combat at":                         {"/combat attack "},
		"/roll rid":                          {"/roll Ride"},
		"/roll sword a":                      {"/roll Sword Attack"},
		"/roll ride mod":                     {"/roll ride modifier:"},
		"/roll ride difficulty:h":            {"/roll ride difficulty:heroic"},
		"/combat attack target:or":           {"/combat attack target:Ork 1", "/combat attack target:Ork 2"},
		"/character import ../../examples/p": {"/character import ../../examples/priscus.toml"},
		":press Ne":                          {":press Next"},
		":ti":                                {":time "},
	} {
		head, got := table.Complete(t.Context(), typed)
		for i := range got {
			got[i] = head + got[i]
		}
		if (want != nil && !slices.Equal(got, want)) || len(got) == 0 {
			t.Errorf("%q completes to %q, want %q", typed, got, want)
		}
	}
}

func transcriptFiles(t testing.TB) (files []string) {
	t.Helper()
	for _, pattern := range []string{"../*/testdata/*.txt", "../*/*/testdata/*.txt"} {
		found, err := filepath.Glob(pattern)
		if err != nil || len(found) == 0 {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		files = append(files, found...)
	}
	return files
}

// No line may reach an internal error, which the dispatcher's log turns into a failure, or put a control character on the screen.
func FuzzLines(f *testing.F) {
	for _, file := range transcriptFiles(f) {
		for i, line := range slices.DeleteFunc(strings.Split(commandtest.ReadFile(f, file), "\n"), console.IsSkipped) {
			if i%7 == 0 {
				f.Add(line)
			}
		}
	}
	f.Add("/roll 1d6 note:\x1b[2J\x02u1\x03\u202e")
	table := commandtest.NewPlayer(f)
	table.Must(":time 2027-03-12T19:00:00Z", "/campaign sample", "/combat start", "/combat join everyone:true", "/combat add ork count:2")
	f.Fuzz(func(t *testing.T, line string) {
		// A fuzzed path could name any file on the machine.
		if console.IsSkipped(line) || strings.Contains(strings.ToLower(line), "import") {
			return
		}
		table.Complete(t.Context(), line)
		if _, err := table.Hints(t.Context(), line, []string{"ann"}); err != nil {
			t.Error(err)
		}
		outcome, err := table.Play(t.Context(), line)
		got := commandtest.Print(t, outcome)
		text := got.Text + strings.Join(got.Posts, "")
		hasControl := strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && names.IsControl(r) })
		if err != nil || got.Text == "" || strings.Contains(text, "went wrong") || hasControl {
			t.Errorf("got %v, %q", err, text)
		}
	})
}
