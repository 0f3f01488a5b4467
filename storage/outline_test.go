package storage

import (
	"database/sql"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestOutlinesComeFromTheIndexAlone(t *testing.T) {
	t.Parallel()
	store, err := Open(filepath.Join(t.TempDir(), "outlines.db"), Terminal)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	type fighter struct {
		Note  string `json:"note"`
		Sheet string `json:"sheet"`
	}
	kind := Kind[fighter]{Name: "combatant"}
	err = store.Write(t.Context(), "server", func(tx *Tx) error {
		kind.Save(tx, "here/1", &fighter{"two\nlines", "figures"})
		kind.Save(tx, "there/1", &fighter{"elsewhere", "figures"})
		tx.SaveDocument(Document{Kind: kind.Name, Key: "here/2", Body: []byte("{\n \"note\": \"imported\"\n}")})
		var got []fighter
		for _, outline := range Outlines[fighter](tx, kind.Name, "here/") {
			got = append(got, *outline)
		}
		if want := []fighter{{Note: "two\nlines"}, {Note: "imported"}}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
		plan := queryAll(tx, func(rows *sql.Rows) (step string, err error) {
			err = rows.Scan(new(int), new(int), new(int), &step)
			return step, err
		}, "EXPLAIN QUERY PLAN "+selectOutlines, "server", 0, kind.Name, "here/")
		if len(plan) != 1 || !strings.Contains(plan[0], "COVERING INDEX outlines (server=? AND campaign=? AND kind=? AND key>? AND key<?)") {
			t.Errorf("the plan is %q", plan)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
