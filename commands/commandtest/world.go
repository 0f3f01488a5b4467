package commandtest

import (
	"flag"
	"log/slog"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/all"
	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
	"lawspeaker/storage"
)

// Catalog is the whole catalog, made once.
var Catalog = sync.OnceValue(all.Catalog)

// A World is a dispatcher on a file of its own, with the same dice each time. An error that it logs fails the test.
type World struct {
	testing.TB
	*commands.Dispatcher
	Stage *console.Stage
	// Random gives the faces that the stage has not set. It can be replaced between commands.
	Random struct{ dice.Source }
	Path   string
}

// NewWorld returns an empty one, which does not wait for the disk.
func NewWorld(t testing.TB, realm storage.Realm) *World {
	t.Helper()
	w := WorldAt(t, filepath.Join(t.TempDir(), "world.db"), realm)
	w.Check(w.Store.SkipSyncs())
	return w
}

// WorldAt opens a database until the test ends.
func WorldAt(t testing.TB, path string, realm storage.Realm) *World {
	t.Helper()
	w := &World{TB: t, Path: path}
	store, err := storage.Open(path, realm)
	w.Check(err)
	t.Cleanup(func() { w.Check(store.Close()) })
	w.Random.Source = dice.Seeded(1)
	w.Stage = console.NewStage(&w.Random)
	log := slog.New(slog.NewTextHandler(failingLog{t}, &slog.HandlerOptions{Level: slog.LevelError}))
	w.Dispatcher = &commands.Dispatcher{Catalog: Catalog(), Store: store, Clock: w.Stage.Now, Dice: w.Stage, Log: log}
	return w
}

// Check ends the test on an error.
func (w *World) Check(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// failingLog makes an internal error, which users only hear of, fail the test.
type failingLog struct{ testing.TB }

func (f failingLog) Write(line []byte) (int, error) {
	f.Errorf("logged: %s", line)
	return len(line), nil
}

// Lengthy begins a parallel test that takes seconds, which -short leaves out.
func Lengthy(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	t.Parallel()
}

// OverlapWaits is for the TestMain of tests that mostly wait, so that more run at once than there are cores.
// The command line can still say otherwise.
func OverlapWaits() {
	if err := flag.Set("test.parallel", strconv.Itoa(4*runtime.GOMAXPROCS(0))); err != nil {
		panic(err)
	}
}
