package commandtest

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/console"
	"lawspeaker/storage"
)

// A Player plays lines in a world's terminal.
type Player struct {
	*World
	*console.Table
}

// NewPlayer returns one in a new world.
func NewPlayer(t testing.TB) Player {
	t.Helper()
	return NewWorld(t, storage.Terminal).Player()
}

// Player sits down at a new terminal, as the GM.
func (w *World) Player() Player { return Player{w, console.NewTable(w.Dispatcher, w.Stage)} }

// Outcome plays a line, which may be refused.
func (p Player) Outcome(line string) console.Outcome {
	p.Helper()
	outcome, err := p.Play(p.Context(), Resolve(line))
	if err != nil {
		p.Fatalf("%s: %v", line, err)
	}
	return outcome
}

// Try plays a line, which may be refused.
func (p Player) Try(line string) Printed {
	p.Helper()
	return Print(p.TB, p.Outcome(line))
}

// Must plays lines, of which none may be refused.
func (p Player) Must(lines ...string) (last Printed) {
	p.Helper()
	var outcome console.Outcome
	for _, line := range lines {
		outcome = p.Outcome(line)
		if outcome.Refused {
			p.Fatalf("%s: %s", line, outcome.Text)
		}
	}
	return Print(p.TB, outcome)
}

// Script plays the lines of a text, of which none may be refused.
func (p Player) Script(text string) {
	p.Helper()
	p.Must(slices.DeleteFunc(strings.Split(text, "\n"), console.IsSkipped)...)
}

// Says plays a line that must succeed, and meet some of a transcript's expectations.
func (p Player) Says(line string, expectations ...string) {
	p.Helper()
	p.Transcript(p.Name(), line+"\n"+strings.Join(expectations, "\n"))
}

// DataOf returns the data of a line's reply.
func DataOf[T any](p Player, line string) (data T) {
	p.Helper()
	p.Check(json.Unmarshal(p.Must(line).Data, &data))
	return data
}
