package bench_test

import (
	"errors"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
	"lawspeaker/storage"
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

// durableWorld waits for the disk, as the real program does.
func durableWorld(t testing.TB, realm storage.Realm) *commandtest.World {
	t.Helper()
	return commandtest.WorldAt(t, filepath.Join(t.TempDir(), "world.db"), realm)
}

// A sceneWorld is what the fronts share. Its clock and its dice are put back too, so that a scene leads to the same controls.
type sceneWorld struct {
	*commandtest.SavedWorld
	savedAt time.Time
	// file is the latest that a reply had.
	file commands.Attachment
}

func (w *sceneWorld) Restore() {
	w.Stage.Stop(w.savedAt)
	w.Random.Source = dice.Seeded(1)
	w.SavedWorld.Restore()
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
	return strings.ReplaceAll(line, "$FILE", commandtest.WriteFile(w.TB, w.file.Name, string(w.file.Content)))
}

type terminalFront struct {
	sceneWorld
	player  commandtest.Player
	printer console.Printer
	last    console.Outcome
}

func newTerminalFront(t testing.TB, script []string) *terminalFront {
	t.Helper()
	p := durableWorld(t, storage.Terminal).Player()
	p.Must(script...)
	w := p.Save(storage.TerminalPrefix+console.FirstServer, console.FirstChannel)
	printer := console.Printer{Out: io.Discard, Folder: func() (string, error) { return t.TempDir(), nil }}
	return &terminalFront{sceneWorld: sceneWorld{SavedWorld: w, savedAt: w.Stage.Now()}, printer: printer}
}

func (f *terminalFront) begin() {
	f.Restore()
	f.player = f.Player()
}

func (f *terminalFront) play(line string) (_ time.Duration, err error) {
	line = commandtest.Resolve(f.withFile(line))
	began := time.Now()
	f.last, err = f.player.Play(f.Context(), line)
	if err != nil {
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
	f.player.Complete(f.Context(), line)
	return time.Since(began)
}
