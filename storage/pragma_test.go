package storage

import (
	"path/filepath"
	"testing"
)

// The driver ignores a misspelt setting, so each is read back.
func TestTheWriterIsDurable(t *testing.T) {
	t.Parallel()
	store, err := Open(filepath.Join(t.TempDir(), "test.db"), Discord)
	if err != nil {
		t.Fatal(err)
	}
	for pragma, want := range map[string]string{
		"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "secure_delete": "1", "busy_timeout": "1000",
	} {
		var got string
		err := store.Write(t.Context(), "", func(tx *Tx) error { tx.row([]any{&got}, "PRAGMA "+pragma); return nil })
		if err != nil || got != want {
			t.Errorf("%s is %q (%v), want %q", pragma, got, err, want)
		}
	}
	if err := store.Close(); err != nil {
		t.Error(err)
	}
}
