package transfer_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/all"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/transfer"
	"lawspeaker/storage"
)

var releasedGames = []string{"fire-and-sword", "runequest"}

func releasedExport(t *testing.T, game string) (file []byte, documents []storage.Document) {
	t.Helper()
	file = []byte(commandtest.ReadFile(t, commandtest.Resolve("testdata/released/"+game+".jsonl.gz")))
	documents, err := transfer.DocumentsIn(file)
	if err != nil || len(documents) == 0 {
		t.Fatalf("%s has no documents: %v", game, err)
	}
	return file, documents
}

// A field that is renamed or dropped would otherwise lose its value silently, the first time that its document is saved.
func TestReleasedDocumentsLoseNothingOnLoadAndSave(t *testing.T) {
	catalog := all.Catalog()
	for _, name := range releasedGames {
		_, released := releasedExport(t, name)
		for _, d := range released {
			var before, after any
			loaded := blankFor(&commands.Context{Catalog: catalog, Game: catalog.Game(name)}, d)
			recode(t, d.Body, loaded)
			recode(t, d.Body, &before)
			recode(t, loaded, &after)
			if fields, ok := before.(map[string]any); ok {
				// Signs were derived from the sheet, so nothing is lost with them.
				delete(fields, "signs")
			}
			for _, path := range lost(d.Kind+" "+d.Key, before, after) {
				t.Errorf("%s: %s is lost", name, path)
			}
		}
	}
}

// blankFor gives what a command would load a document into.
func blankFor(c *commands.Context, d storage.Document) any {
	switch {
	case records.Characters.Holds(d):
		return c.BlankCharacter()
	case records.Combatants.Holds(d):
		return c.BlankCombatant()
	default:
		pointer := reflect.ValueOf(c.Catalog.Kind(d)).MethodByName("Get").Type().Out(0)
		return reflect.New(pointer.Elem()).Interface()
	}
}

func recode(t *testing.T, from, into any) {
	t.Helper()
	text, err := json.Marshal(from)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, into); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
}

// lost lists the paths of the JSON values that after lacks or has changed. It may have more.
func lost(path string, before, after any) (paths []string) {
	switch before := before.(type) {
	case map[string]any:
		fields, _ := after.(map[string]any)
		for key, value := range before {
			paths = append(paths, lost(path+"."+key, value, fields[key])...)
		}
	case []any:
		items, _ := after.([]any)
		if len(items) != len(before) {
			return []string{path}
		}
		for at, value := range before {
			paths = append(paths, lost(fmt.Sprintf("%s[%d]", path, at), value, items[at])...)
		}
	default:
		if before != after {
			return []string{path}
		}
	}
	return paths
}
