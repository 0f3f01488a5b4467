package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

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

// Whatever state a transcript reaches, of whatever kinds, arrives on another server byte for byte.
func TestEveryTranscriptCanMove(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("testdata/transcripts/*.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			p := newPlayer(t)
			for line := range strings.Lines(string(text)) {
				if strings.HasPrefix(line, ":channel") || strings.HasPrefix(line, ":server") {
					break
				}
				if !console.IsSkipped(line) {
					p.try(line)
				}
			}
			p.must(":as gm")
			exported := p.try("/campaign export")
			if !exported.OK {
				t.Skip(exported.Text)
			}
			if header, _, _ := strings.Cut(string(unzip(t, exported.Files[0])), "\n"); strings.Contains(header, `"irregular"`) {
				t.Errorf("ordinary play left a document out of range: %s", header)
			}
			p.must(":server away")
			p.must("/campaign import " + exported.Files[0])
			if diff := cmp.Diff(p.stored(console.FirstServer), p.stored("away")); diff != "" {
				t.Error(diff)
			}
		})
	}
}
