package storage

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var words = Kind[string]{Name: "word"}

// withWord makes a closed database in which one entry has saved one word.
func withWord(t *testing.T) string {
	t.Helper()
	t.Parallel()
	path := filepath.Join(t.TempDir(), "test.db")
	use(t, path, migrations, func(tx *Tx) error {
		words.Save(tx, "", new("old"))
		return tx.Record(Entry{})
	})
	return path
}

func use(t *testing.T, path string, scripts []string, work func(*Tx) error) {
	t.Helper()
	store, err := open(path, Discord, scripts)
	if err != nil {
		t.Fatal(err)
	}
	if err := store.Write(t.Context(), "home", func(tx *Tx) error { tx.Enter(1); return work(tx) }); err != nil {
		t.Error(err)
	}
	if err := store.Close(); err != nil {
		t.Error(err)
	}
}

func wordIn(t *testing.T, path string, scripts []string) (word string) {
	t.Helper()
	use(t, path, scripts, func(tx *Tx) error { word = *words.Get(tx, ""); return nil })
	return word
}

const renaming = `UPDATE documents SET body = '"new"';`

func TestTheReleasedMigrationIsNeverEdited(t *testing.T) {
	const released = "a7a70047393d352f57dff2696150bf9d5af44205f60aa4897b1a3be794bf65e6"
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(migrations[0]))); got != released {
		t.Error("migration 001 has changed, and no released database would follow it: add a migration instead")
	}
}

func TestAMigrationIsBackedUpAndKeepsUndo(t *testing.T) {
	path, later := withWord(t), append(slices.Clone(migrations), renaming)
	if got := wordIn(t, path, later); got != "new" {
		t.Errorf("the migration left %q", got)
	}
	use(t, path, later, func(tx *Tx) error {
		first, _ := tx.Entry(1)
		return tx.Undo(first)
	})
	if got := wordIn(t, path, later); got != "" {
		t.Errorf("undoing an entry from before the migration left %q", got)
	}
	backups, err := Backups(path, time.Time{})
	if err != nil || len(backups) != 1 || backups[0].Origin != Upgrade {
		t.Fatalf("got the backups %v (%v), want one", backups, err)
	}
	// The older program refuses the file, until its backup is restored.
	if _, err := Open(path, Discord); err == nil {
		t.Fatal("an older program opened it")
	}
	if _, err := Restore(path, backups[0].Path, backups[0].Taken); err != nil || wordIn(t, path, migrations) != "old" {
		t.Errorf("restoring did not bring the old word back (%v)", err)
	}
}

func TestAMigrationThatFailsChangesNothing(t *testing.T) {
	path := withWord(t)
	if _, err := open(path, Discord, append(slices.Clone(migrations), renaming, "nonsense")); err == nil {
		t.Error("nonsense was applied")
	}
	if got := wordIn(t, path, migrations); got != "old" {
		t.Errorf("it left %q", got)
	}
}

func TestNoBackupMeansNoMigration(t *testing.T) {
	path := withWord(t)
	if err := os.WriteFile(BackupFolder(path), nil, privateFile); err != nil {
		t.Fatal(err)
	}
	_, err := open(path, Discord, append(slices.Clone(migrations), renaming))
	if err == nil || !strings.Contains(err.Error(), "back it up") || wordIn(t, path, migrations) != "old" {
		t.Errorf("got %v", err)
	}
}

func TestRotationDeletesOnlyOldDailyBackups(t *testing.T) {
	path := withWord(t)
	for day, origin := range []Origin{Upgrade, Manual, Daily, Daily, Daily, Manual, Manual, Manual} {
		if _, err := BackUp(path, origin, time.Date(2027, 3, 1+day, 0, 0, 0, 0, time.UTC)); err != nil {
			t.Fatal(err)
		}
	}
	others := []string{"20270101-000000.000Z.db", "20270102-000000.000Z-daily.db.mine.db", "20270103-000000.000Z-manual.db.7.partial"}
	attempts := []string{"20270304-120000.000Z-daily.db.7.partial", "20270304-120000.000Z-daily.db.7.partial-journal"}
	for _, name := range slices.Concat(others, attempts, []string{"mine.db"}) {
		if err := os.WriteFile(filepath.Join(BackupFolder(path), name), nil, privateFile); err != nil {
			t.Fatal(err)
		}
	}
	err := RotateBackups(path, 2, time.Date(2027, 3, 5, 0, 0, 0, 0, time.UTC))
	left, _ := filepath.Glob(filepath.Join(BackupFolder(path), "*"))
	for i := range left {
		left[i] = filepath.Base(left[i])
	}
	want := slices.Concat(others, []string{
		"20270301-000000.000Z-upgrade.db", "20270302-000000.000Z-manual.db",
		"20270304-000000.000Z-daily.db", "20270305-000000.000Z-daily.db",
		"20270306-000000.000Z-manual.db", "20270307-000000.000Z-manual.db", "20270308-000000.000Z-manual.db", "mine.db",
	})
	if err != nil || !slices.Equal(left, want) {
		t.Errorf("it left %v (%v), want %v", left, err, want)
	}
}

func TestRotationClearsOldAttemptsThoughNoneSucceeded(t *testing.T) {
	path := withWord(t)
	const old, underWay = "20270301-000000.000Z-daily.db.7.partial", "20270302-110000.000Z-daily.db.8.partial"
	err := os.Mkdir(BackupFolder(path), privateFolder)
	for _, name := range []string{old, underWay} {
		err = errors.Join(err, os.WriteFile(filepath.Join(BackupFolder(path), name), nil, privateFile))
	}
	err = errors.Join(err, RotateBackups(path, 2, time.Date(2027, 3, 2, 12, 0, 0, 0, time.UTC)))
	if left, _ := os.ReadDir(BackupFolder(path)); err != nil || len(left) != 1 || left[0].Name() != underWay {
		t.Errorf("it left %v (%v)", left, err)
	}
}
