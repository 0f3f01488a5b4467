package storage

import (
	"database/sql"
	"encoding/json"
	"path/filepath"
	"testing"
)

// In format 1: entry 1 made a character, entry 2 wounded them, entry 3 healed them, and entry 4 undid that.
const withSigns = `PRAGMA application_id = 0x4c415753; PRAGMA user_version = 1;
	INSERT INTO journal (id, server, campaign, number, at, author, command, flags, undone_by,
		dice, public, secret, secret_data, audience, for_gm)
	SELECT column1, 'home', 1, column1, 0, '', '', column2, column3, '', '', '', '', 0, ''
	FROM (VALUES (1, 1, 0), (2, 1, 0), (3, 1, 4), (4, 8, 0));
	INSERT INTO documents VALUES ('home', 1, 'character', '2', '', '', '{"sheet":"\u003churt é","signs":{"down":true},"n":1e-7}', '{}');
	INSERT INTO touches SELECT 'home', 1, 'character', '2', column1, column2, '', '', column3 FROM (VALUES
		(2, 1, '{"sheet":"well"}'),
		(3, 1, (SELECT body FROM documents)),
		(4, 1, '{"sheet":"healed","signs":{"spells":["Heal"]}}'),
		(4, 0, (SELECT body FROM documents)));`

func TestDroppingSignsKeepsUndoAndRedo(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "old.db")
	old, err := sql.Open("sqlite3", path)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := old.ExecContext(t.Context(), start+withSigns); err != nil {
		t.Fatal(err)
	}
	if err := old.Close(); err != nil {
		t.Fatal(err)
	}
	const hurt = `{"sheet":"\u003churt é","n":1e-7}`
	characters := Kind[json.RawMessage]{Name: "character"}
	use(t, path, migrations, func(tx *Tx) error {
		expect := func(want string) {
			if got := string(*characters.Get(tx, "2")); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
		expect(hurt)
		healing, _ := tx.Entry(3)
		undo, _ := tx.Entry(4)
		if err := tx.Redo(healing, undo); err != nil {
			return err
		}
		expect(`{"sheet":"healed"}`)
		err := tx.Undo(healing)
		expect(hurt)
		return err
	})
}
