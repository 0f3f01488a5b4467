package main

import (
	"io"
	"strings"
	"testing"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/console"
	"lawspeaker/storage"
)

// A front is a way into a world.
type front struct {
	*world
	// play reports whether a line ran. Through Discord, a refusal is an answer like any other.
	play func(line string) bool
	// complete asks for suggestions for an option.
	complete func(command, option, typed string)
}

func terminalFront(b *testing.B, script []string) (*front, *console.Table) {
	b.Helper()
	w := newWorld(b, strings.Join(script, "\n"))
	table := console.NewTable(w.Dispatcher, w.stage)
	printer := console.Printer{Out: io.Discard, Folder: func() (string, error) { return b.TempDir(), nil }}
	return &front{
		world: w,
		play: func(line string) bool {
			outcome, err := table.Play(b.Context(), line)
			w.must(err)
			w.must(printer.Print(outcome))
			return !outcome.Refused
		},
		complete: func(command, option, typed string) { table.Complete(b.Context(), "/"+command+" "+option+":"+typed) },
	}, table
}

func discordFront(b *testing.B, script []string) *front {
	b.Helper()
	w := emptyWorld(b, storage.Discord)
	m := mirrorOf(b, w)
	var last []discordtest.Message
	f := &front{
		world: w,
		play: func(line string) bool {
			var answer *discordtest.Answer
			var err error
			if isControl(line) {
				// Looking through the whole channel would be the stand-in's time, and not the bot's.
				answer, err = m.use(last, line)
			} else {
				answer, err = m.send(line, false)
			}
			if answer != nil {
				last = []discordtest.Message{answer.Message}
			}
			return err == nil
		},
		complete: func(command, option, typed string) {
			_, err := m.Autocomplete(m.caller, command, discordtest.Option{Name: option, Value: typed, Focused: true})
			w.must(err)
		},
	}
	for _, line := range script {
		if !f.play(line) {
			b.Fatalf("Discord did not answer %s", line)
		}
	}
	w.save()
	return f
}

func isControl(line string) bool {
	return strings.HasPrefix(line, ":press ") || strings.HasPrefix(line, ":pick ")
}
