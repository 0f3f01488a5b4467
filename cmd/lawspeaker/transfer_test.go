package main

import (
	"fmt"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/storage"
)

// A player plays single lines in a terminal.
type player struct {
	testing.TB
	*console.Table
	dispatcher *commands.Dispatcher
}

func newPlayer(t testing.TB) player {
	t.Helper()
	dispatcher, stage := newDispatcher(t)
	return player{t, console.NewTable(dispatcher, stage), dispatcher}
}

func (p player) try(line string) printed {
	p.Helper()
	outcome, err := p.Play(p.Context(), line)
	if err != nil {
		p.Fatalf("%s: %v", line, err)
	}
	return printOutcome(p, outcome)
}

func (p player) must(line string) printed {
	p.Helper()
	got := p.try(line)
	if !got.OK {
		p.Fatalf("%s: %s", line, got.Text)
	}
	return got
}

// stored lists the documents of the campaign in a server's first channel.
func (p player) stored(server string) (documents []string) {
	p.Helper()
	err := p.dispatcher.Store.Read(p.Context(), storage.TerminalPrefix+server, func(tx *storage.Tx) error {
		tx.Enter(*commands.Bindings.Get(tx, console.FirstChannel))
		for _, d := range tx.Documents() {
			documents = append(documents, fmt.Sprintf("%s %s %s %s %s", d.Kind, d.Key, d.Name, d.Owner, d.Body))
		}
		return nil
	})
	if err != nil {
		p.Fatal(err)
	}
	return documents
}
