package commandtest

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

// Printed is a line of `play --json`.
type Printed struct {
	OK      bool            `json:"ok"`
	Private bool            `json:"private"`
	Text    string          `json:"text"`
	Data    json.RawMessage `json:"data"`
	Posts   []string        `json:"posts"`
	Files   []string        `json:"files"`

	details string
}

// Print gives an outcome as `play --json` would, and saves its files.
func Print(t testing.TB, outcome console.Outcome) (line Printed) {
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

// withDetails adds what the table reads on pressing Details, if the reply has that button.
func (got Printed) withDetails(outcome console.Outcome) Printed {
	isDetails := func(button commands.Button) bool { return button.Label == "Details" }
	if outcome.Record != nil && slices.ContainsFunc(outcome.Buttons, isDetails) {
		got.details = commands.Lines(prose.Each(strings.Split(outcome.Record.Public, "\n"), markup.Plain)...)
	}
	return got
}

func (got Printed) meets(expectation string, pinged []string) bool {
	posts := strings.Join(got.Posts, "\n")
	switch kind, want, _ := strings.Cut(expectation, " "); kind {
	case "#=", "#no":
		return strings.Contains(got.Text, want)
	case "#!":
		return !strings.Contains(got.Text+string(got.Data)+posts, want)
	case "#+":
		return strings.Contains(got.details, want)
	case "#-":
		return got.details != "" && !strings.Contains(got.details, want)
	case "#>":
		return strings.Contains(posts, want) && (want != "" || posts == "")
	case "#data":
		return HasJSON(got.Data, json.RawMessage(want))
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

// HasJSON reports whether got equals want, but for keys of objects that want leaves out.
func HasJSON(got, want json.RawMessage) bool {
	var gotFields, wantFields map[string]json.RawMessage
	if json.Unmarshal(want, &wantFields) != nil || wantFields == nil {
		var compact bytes.Buffer
		return json.Compact(&compact, want) == nil && bytes.Equal(got, compact.Bytes())
	}
	if json.Unmarshal(got, &gotFields) != nil {
		return false
	}
	for key, value := range wantFields {
		if !HasJSON(gotFields[key], value) {
			return false
		}
	}
	return true
}
