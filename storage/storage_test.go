package storage_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"lawspeaker/storage"
)

var counters = storage.Kind[int]{Name: "counter"}

func open(t *testing.T, path string, realm storage.Realm) *storage.Store {
	t.Helper()
	store, err := storage.Open(path, realm)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := store.Close(); err != nil {
			t.Error(err)
		}
	})
	return store
}

func newPath(t *testing.T) string {
	t.Helper()
	t.Parallel()
	return filepath.Join(t.TempDir(), "test.db")
}

// add is a command: it counts one more, and then ends as told.
func add(ctx context.Context, store *storage.Store, interaction string, end func() error) error {
	return store.Write(ctx, "home", func(tx *storage.Tx) error {
		tx.Enter(1)
		counters.Save(tx, "n", new(*counters.Get(tx, "n")+1))
		if err := end(); err != nil {
			return err
		}
		return tx.Record(storage.Entry{Interaction: interaction})
	})
}

func succeed() error { return nil }

func count(t *testing.T, store *storage.Store, server string) (n int) {
	t.Helper()
	err := store.Read(t.Context(), server, func(tx *storage.Tx) error {
		tx.Enter(1)
		n = *counters.Get(tx, "n")
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func execute(t *testing.T, path, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite3", path)
	if err == nil {
		_, err = db.ExecContext(t.Context(), statement)
	}
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
}

func TestFailuresRollBackOnlyThemselves(t *testing.T) {
	store := open(t, newPath(t), storage.Discord)
	ends := []func() error{succeed, func() error { return errors.New("refused") }, func() error { panic("a bug") }}
	var writing sync.WaitGroup
	for i := range 300 {
		writing.Go(func() {
			if err := add(t.Context(), store, fmt.Sprint(i), ends[i%3]); (err == nil) != (i%3 == 0) {
				t.Errorf("write %d gave %v", i, err)
			}
		})
	}
	writing.Wait()
	if err := add(t.Context(), store, "0", succeed); !errors.Is(err, storage.ErrReplayed) {
		t.Errorf("a replay gave %v", err)
	}
	if got, other := count(t, store, "home"), count(t, store, "away"); got != 100 || other != 0 {
		t.Errorf("counted %d, and %d on another server; want 100 and 0", got, other)
	}
}

func TestAnSQLiteErrorFailsItsWholeBatch(t *testing.T) {
	path := newPath(t)
	store := open(t, path, storage.Discord)
	execute(t, path, `CREATE TRIGGER trap BEFORE INSERT ON journal WHEN new.interaction LIKE '%7'
		BEGIN SELECT raise(ROLLBACK, 'trap'); END`)
	failures := make([]error, 200)
	var writing sync.WaitGroup
	for i := range failures {
		writing.Go(func() { failures[i] = add(t.Context(), store, fmt.Sprint(i), succeed) })
	}
	writing.Wait()
	failures = append(failures, add(t.Context(), store, "after", succeed))
	answered := len(slices.DeleteFunc(failures, func(err error) bool { return err != nil }))
	if got := count(t, store, "home"); got != answered || answered == 0 || answered > 181 {
		t.Errorf("%d writes were answered, and %d stored", answered, got)
	}
}

func TestWorkThatWaitedTooLongNeverRuns(t *testing.T) {
	store := open(t, newPath(t), storage.Discord)
	err := add(t.Context(), store, "slow", func() error {
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		if err := add(ctx, store, "late", succeed); !errors.Is(err, storage.ErrBusy) {
			return fmt.Errorf("the late write gave %w", err)
		}
		return nil
	})
	if err := errors.Join(err, add(t.Context(), store, "next", succeed)); err != nil || count(t, store, "home") != 2 {
		t.Errorf("counted %d (%v), want 2", count(t, store, "home"), err)
	}
}

func TestReadingCannotWrite(t *testing.T) {
	store := open(t, newPath(t), storage.Discord)
	if err := store.Read(t.Context(), "home", func(tx *storage.Tx) error { tx.NewID(); return nil }); err == nil {
		t.Error("a reader wrote")
	}
	if got := count(t, store, "home"); got != 0 {
		t.Errorf("counted %d", got)
	}
}

func TestEachFrontEndSeesOnlyItsOwnJobs(t *testing.T) {
	path, due := newPath(t), time.Date(2027, 3, 12, 22, 30, 0, 0, time.UTC)
	servers := map[storage.Realm]string{storage.Discord: "123", storage.Terminal: storage.TerminalPrefix + "home"}
	for realm, server := range servers {
		store := open(t, path, realm)
		err := store.Write(t.Context(), server, func(tx *storage.Tx) error { tx.SaveJob(storage.Job{Name: "end", Due: due}); return nil })
		early, _ := store.DueJobs(due.Add(-time.Millisecond), 10)
		jobs, _ := store.DueJobs(due, 10)
		if err != nil || len(early) != 0 || len(jobs) != 1 || jobs[0].Server != server || !jobs[0].Due.Equal(due) {
			t.Errorf("got %v early and %v on time (%v)", early, jobs, err)
		}
	}
}

func TestFilesThatAreNotOursAreRefusedUntouched(t *testing.T) {
	folder := filepath.Dir(newPath(t))
	for want, statement := range map[string]string{
		"another program":    `CREATE TABLE theirs (x)`,
		"a newer Lawspeaker": `PRAGMA application_id = 0x4c415753; PRAGMA user_version = 999; CREATE TABLE later (x)`,
	} {
		path := filepath.Join(folder, want)
		execute(t, path, statement)
		before, _ := os.ReadFile(path)
		_, err := storage.Open(path, storage.Discord)
		after, _ := os.ReadFile(path)
		if err == nil || !strings.Contains(strings.TrimPrefix(err.Error(), "open "+path), want) || !slices.Equal(before, after) {
			t.Errorf("%s: got %v", want, err)
		}
	}
}
