package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
)

// A front is a way into a world.
type front interface {
	// begin puts the world back, and seats the GM at the fight.
	begin()
	// play times a line. A refusal is an error.
	play(line string) (time.Duration, error)
	// complete times the suggestions for the last arg.
	complete(route commands.Route) time.Duration
}

func mustPlay(t testing.TB, f front, line string) time.Duration {
	t.Helper()
	took, err := f.play(line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return took
}

// A sceneWorld is what the fronts share. Its clock is put back too.
type sceneWorld struct {
	*world
	savedAt time.Time
	// file is the latest that a reply had.
	file commands.Attachment
}

func (w *sceneWorld) restore() {
	w.stage.Stop(w.savedAt)
	w.world.restore()
}

func (w *sceneWorld) keepFile(reply commands.Reply) {
	if len(reply.Files) > 0 {
		w.file = reply.Files[0]
	}
}

// withFile gives $FILE the meaning that it has in a transcript.
func (w *sceneWorld) withFile(line string) string {
	if !strings.Contains(line, "$FILE") {
		return line
	}
	path := filepath.Join(w.TempDir(), w.file.Name)
	w.must(os.WriteFile(path, w.file.Content, 0o600))
	return strings.ReplaceAll(line, "$FILE", path)
}

type terminalFront struct {
	sceneWorld
	table   *console.Table
	printer console.Printer
	last    console.Outcome
}

func newTerminalFront(t testing.TB, script []string) *terminalFront {
	t.Helper()
	w := newWorld(t, strings.Join(script, "\n"))
	printer := console.Printer{Out: io.Discard, Folder: func() (string, error) { return t.TempDir(), nil }}
	return &terminalFront{sceneWorld: sceneWorld{world: w, savedAt: w.stage.Now()}, printer: printer}
}

func (f *terminalFront) begin() {
	f.restore()
	f.table = console.NewTable(f.Dispatcher, f.stage)
}

func (f *terminalFront) play(line string) (_ time.Duration, err error) {
	line = f.withFile(line)
	began := time.Now()
	if f.last, err = f.table.Play(f.Context(), line); err != nil {
		return 0, err
	}
	if f.last.Refused {
		return 0, errors.New(f.last.Text)
	}
	f.keepFile(f.last.Reply)
	err = f.printer.Print(f.last)
	return time.Since(began), err
}

func (f *terminalFront) complete(route commands.Route) time.Duration {
	line := "/" + route.Command
	for _, arg := range route.Args {
		line += " " + arg.Name + ":" + arg.Value
	}
	began := time.Now()
	f.table.Complete(f.Context(), line)
	return time.Since(began)
}
