package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/storage"
)

// printed is a line of `play --json`.
type printed struct {
	OK      bool            `json:"ok"`
	Private bool            `json:"private"`
	Text    string          `json:"text"`
	Data    json.RawMessage `json:"data"`
	Posts   []string        `json:"posts"`
	Files   []string        `json:"files"`
}

func printOutcome(t testing.TB, outcome console.Outcome) (line printed) {
	t.Helper()
	var out bytes.Buffer
	folder := func() (string, error) { return t.TempDir(), nil }
	if err := (console.Printer{Out: &out, JSON: true, Folder: folder}).Print(outcome); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(out.Bytes(), &line); err != nil {
		t.Fatal(err)
	}
	return line
}

func playTranscript(t *testing.T, file, text string) {
	t.Helper()
	playAt(t, newTerminal(t), newMirror(t), file, text)
}

// playAt plays in the terminal alone if discord is nil.
func playAt(t *testing.T, terminal *console.Table, discord *mirror, file, text string) {
	t.Helper()
	lines, lastFile := strings.Split(text, "\n"), ""
	for at, line := range lines {
		if console.IsSkipped(line) {
			continue
		}
		line = strings.ReplaceAll(line, "$FILE", lastFile)
		outcome, err := terminal.Play(t.Context(), line)
		if err != nil {
			t.Fatalf("%s:%d: %v", file, at+1, err)
		}
		got, expectations := printOutcome(t, outcome), []string{}
		if len(got.Files) > 0 {
			lastFile = got.Files[0]
		}
		for _, comment := range lines[at+1:] {
			if !strings.HasPrefix(comment, "#") || strings.HasPrefix(comment, "# ") {
				break
			}
			expectations = append(expectations, comment)
		}
		fail := func(problem string) {
			t.Fatalf("%s:%d: %s\n%s\n--- reply\n%s\n--- data\n%s\n--- posts\n%s", file, at+1, line, problem, got.Text, got.Data, strings.Join(got.Posts, "\n\n"))
		}
		if wantRefusal := strings.Contains("\n"+strings.Join(expectations, "\n"), "\n#no "); got.OK == wantRefusal {
			fail("wrongly accepted or refused")
		}
		var pinged []string
		if discord != nil {
			var problem string
			pinged, problem = discord.play(line, outcome)
			if problem != "" {
				fail("on Discord: " + problem)
			}
		}
		for _, expectation := range expectations {
			if completion, isOne := strings.CutPrefix(expectation, "#tab "); isOne {
				typed, want, _ := strings.Cut(completion, " =>")
				_, offered := terminal.Complete(t.Context(), typed)
				if list := " " + strings.Join(offered, ", "); !strings.HasPrefix(list+",", cmp.Or(want, " ")+",") {
					fail(typed + " offers" + list)
				}
			} else if !meets(got, pinged, expectation) {
				fail("not met: " + expectation)
			}
		}
	}
}

func meets(got printed, pinged []string, expectation string) bool {
	posts := strings.Join(got.Posts, "\n")
	switch kind, want, _ := strings.Cut(expectation, " "); kind {
	case "#=", "#no":
		return strings.Contains(got.Text, want)
	case "#!":
		return !strings.Contains(got.Text+string(got.Data)+posts, want)
	case "#>":
		return strings.Contains(posts, want) && (want != "" || posts == "")
	case "#data":
		return hasJSON(got.Data, json.RawMessage(want))
	case "#ping":
		return strings.Join(pinged, " ") == want
	case "#file":
		content, err := os.ReadFile(append(got.Files, "")[0])
		return err == nil && strings.Contains(string(content), want)
	case "#private":
		return got.Private
	case "#public":
		return !got.Private
	default:
		return false
	}
}

// hasJSON reports whether got equals want, but for keys of objects that want leaves out.
func hasJSON(got, want json.RawMessage) bool {
	var gotFields, wantFields map[string]json.RawMessage
	if json.Unmarshal(want, &wantFields) != nil || wantFields == nil {
		var compact bytes.Buffer
		return json.Compact(&compact, want) == nil && bytes.Equal(got, compact.Bytes())
	}
	if json.Unmarshal(got, &gotFields) != nil {
		return false
	}
	for key, value := range wantFields {
		if !hasJSON(gotFields[key], value) {
			return false
		}
	}
	return true
}

// failOnError makes an internal error, which users only hear of, fail the test.
type failOnError struct{ testing.TB }

func (f failOnError) Write(line []byte) (int, error) {
	f.Errorf("logged: %s", line)
	return len(line), nil
}

// newDispatcher returns one on a new file, with the same dice each time.
func newDispatcher(t testing.TB) (*commands.Dispatcher, *console.Stage) {
	t.Helper()
	w := emptyWorld(t, storage.Terminal)
	return w.Dispatcher, w.stage
}

func newTerminal(t testing.TB) *console.Table {
	t.Helper()
	return console.NewTable(newDispatcher(t))
}
