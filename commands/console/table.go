// Package console is the terminal's table: the same commands as on Discord, typed or from a script.
// The browser table's command box takes the same lines.
package console

import (
	"context"
	"errors"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/room"
	"lawspeaker/rules/refusal"
)

// Who and where a run starts.
const (
	FirstUser    = room.Manager
	FirstServer  = "home"
	FirstChannel = "table"
)

// A Table plays lines, one at a time.
type Table struct {
	Room  *room.Room
	Seat  room.Seat
	Files Files

	dispatcher *commands.Dispatcher
	stage      *Stage
	// faces are those that the next line's dice will show.
	faces   []int
	started bool
}

// An Outcome is what one line did.
type Outcome struct {
	commands.Reply
	Posts []commands.Message
}

// NewTable returns a table for a dispatcher whose clock and dice are the stage's.
func NewTable(dispatcher *commands.Dispatcher, stage *Stage) *Table {
	return &Table{
		Room: room.New(dispatcher), Seat: room.Seat{User: FirstUser, Server: FirstServer, Channel: FirstChannel}, Files: readFile,
		dispatcher: dispatcher, stage: stage,
	}
}

// IsSkipped reports whether a line is blank or a comment.
func IsSkipped(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// Play runs one line. An error is the program's, never the line's.
func (t *Table) Play(ctx context.Context, line string) (Outcome, error) {
	word, rest := cutWord(line)
	word = strings.ToLower(word)
	interpret := func() (commands.Reply, error) { return t.interpret(ctx, word, rest) }
	// Setting the clock runs what has fallen due at its own time instead.
	if word == ":time" {
		return t.perform(ctx, interpret)
	}
	return t.Act(ctx, interpret)
}

// Act is Play for a move that was not typed. It first runs what has fallen due since the last.
func (t *Table) Act(ctx context.Context, move func() (commands.Reply, error)) (Outcome, error) {
	if err := t.dispatcher.RunDue(ctx, 1); err != nil {
		return Outcome{}, err
	}
	return t.perform(ctx, move)
}

// perform makes a move with the dice that were set for it, and delivers what follows.
func (t *Table) perform(ctx context.Context, move func() (commands.Reply, error)) (Outcome, error) {
	t.stage.Show(t.faces)
	t.faces = nil
	reply, err := move()
	t.stage.Show(nil)
	t.started = true
	if refusal.Is(err) {
		reply, err = commands.Refuse(err.Error()), nil
	}
	posts, undelivered := t.Room.Deliver(ctx)
	for _, notice := range reply.Notices {
		posts = append(posts, notice.Message)
		t.Room.Notify(t.Seat, notice)
	}
	return Outcome{Reply: reply, Posts: posts}, errors.Join(err, undelivered)
}

// CatchUp runs what has fallen due, and returns its posts.
func (t *Table) CatchUp(ctx context.Context) ([]commands.Message, error) {
	if err := t.dispatcher.RunDue(ctx, 1); err != nil {
		return nil, err
	}
	return t.Room.Deliver(ctx)
}

func (t *Table) interpret(ctx context.Context, word, rest string) (commands.Reply, error) {
	if strings.HasPrefix(word, ":") {
		return t.direct(ctx, word, rest)
	}
	route, err := parseCommand(t.dispatcher.Catalog, word+" "+rest, t.Files)
	if err != nil {
		return commands.Reply{}, err
	}
	return t.Room.Send(ctx, t.Seat, route)
}

func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if at := strings.IndexAny(text, " \t"); at >= 0 {
		return text[:at], strings.TrimSpace(text[at:])
	}
	return text, ""
}
