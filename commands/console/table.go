// Package console is the terminal's table: the same commands as on Discord, typed or from a script.
package console

import (
	"context"
	"errors"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Who and where a run starts. Only the first user has Manage Server.
const (
	FirstUser    = "gm"
	FirstServer  = "home"
	FirstChannel = "table"
)

// A Table plays lines, one at a time.
type Table struct {
	dispatcher *commands.Dispatcher
	stage      *Stage

	user            table.UserID
	server, channel string
	roles           map[table.UserID][]string

	screen screen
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
		dispatcher: dispatcher, stage: stage,
		user: FirstUser, server: FirstServer, channel: FirstChannel, roles: map[table.UserID][]string{},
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
	// While the clock runs, things fall due between lines. Setting it runs them at their own times instead.
	if word != ":time" {
		if err := t.dispatcher.RunDue(ctx, 1); err != nil {
			return Outcome{}, err
		}
	}
	t.stage.Show(t.faces)
	t.faces = nil
	reply, err := t.interpret(ctx, word, rest)
	t.stage.Show(nil)
	t.started = true
	if refusal.Is(err) {
		reply, err = commands.Refuse(err.Error()), nil
	}
	posts, undelivered := t.deliver(ctx)
	for _, notice := range reply.Notices {
		posts = append(posts, notice.Message)
		t.dispatcher.Settle(notice, true)
	}
	return Outcome{Reply: reply, Posts: posts}, errors.Join(err, undelivered)
}

// CatchUp runs what has fallen due, and returns its posts.
func (t *Table) CatchUp(ctx context.Context) ([]commands.Message, error) {
	if err := t.dispatcher.RunDue(ctx, 1); err != nil {
		return nil, err
	}
	return t.deliver(ctx)
}

func (t *Table) deliver(ctx context.Context) ([]commands.Message, error) {
	t.screen.posts = nil
	err := t.dispatcher.DeliverInTurn(ctx, &t.screen)
	return t.screen.posts, err
}

func (t *Table) interpret(ctx context.Context, word, rest string) (commands.Reply, error) {
	if strings.HasPrefix(word, ":") {
		return t.direct(ctx, word, rest)
	}
	route, err := ParseCommand(t.dispatcher.Catalog, word+" "+rest)
	if err != nil {
		return commands.Reply{}, err
	}
	return t.send(ctx, route, nil)
}

func (t *Table) place() commands.Place {
	return commands.Place{Server: storage.TerminalPrefix + t.server, Channel: t.channel}
}

func (t *Table) request(route commands.Route) commands.Request {
	return commands.Request{
		Server: t.place().Server, Channel: t.channel, Route: route, Terminal: true,
		User: t.user, UserName: string(t.user), Manager: t.user == FirstUser, Roles: t.roles[t.user],
	}
}

// send runs a command. From is the message whose control led to it, if one did.
func (t *Table) send(ctx context.Context, route commands.Route, from *shown) (commands.Reply, error) {
	reply, err := t.dispatcher.Handle(ctx, t.request(route))
	if err == nil {
		t.screen.add(t.place(), t.user, reply, from)
	}
	return reply, err
}

func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if at := strings.IndexAny(text, " \t"); at >= 0 {
		return text[:at], strings.TrimSpace(text[at:])
	}
	return text, ""
}
