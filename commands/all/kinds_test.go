package all_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lawspeaker/commands/all"
	"lawspeaker/commands/internal/records"
	"lawspeaker/storage"
)

var kindOf = all.Catalog().Kind

func TestEveryKindIsChecked(t *testing.T) {
	declared := regexp.MustCompile(`storage\.Kind\[.*\]\{\s*Name: +"([^"]+)"(, ServerWide)?`)
	var files []string
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			files = append(files, path)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("no sources: %v", err)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range declared.FindAllStringSubmatch(string(source), -1) {
			d := storage.Document{Kind: found[1]}
			if found[2] == "" && kindOf(d) == nil && !records.Characters.Holds(d) && !records.Combatants.Holds(d) {
				t.Errorf("%s declares the kind %q: add it to its family's Kinds", file, d.Kind)
			}
		}
	}
}

func TestUnsoundDocuments(t *testing.T) {
	for _, test := range []struct {
		kind, body string
		sound      bool
	}{
		{"stash", `{"silver":5,"belongings":[{"name":"Ruby","count":2}]}`, true},
		{"stash", `{"silver":-5}`, false},
		{"stash", `{"silver":5,"belongings":[{"name":"Ruby","count":-2}]}`, false},
		{"stashed items", `[{"name":"Woad","count":2,"value":30}]`, true},
		{"stashed items", `[{"name":"Woad","count":2,"value":-30}]`, false},
		{"haul", `{"results":[{"name":"Woad","count":2}]}`, true},
		{"haul", `{"results":[{"name":"Woad","count":-2}]}`, false},
		{"quest", `[]`, false},
		{"encounter", `{"members":7}`, false},
	} {
		d := storage.Document{Kind: test.kind, Body: json.RawMessage(test.body)}
		if err := kindOf(d).Validate(d); (err == nil) != test.sound {
			t.Errorf("%s %s: got %v", test.kind, test.body, err)
		}
	}
}
