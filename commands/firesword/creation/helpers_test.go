package creation_test

import (
	"encoding/json"
	"log/slog"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/all"
	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A bot is a dispatcher on a file, with a GM and players in one channel.
type bot struct {
	*testing.T
	*commands.Dispatcher
	stop func()
}

func start(t *testing.T, file string, seed uint64) bot {
	t.Helper()
	store, err := storage.Open(file, storage.Terminal)
	if err != nil {
		t.Fatal(err)
	}
	stage := console.NewStage(dice.Seeded(seed))
	dispatcher := &commands.Dispatcher{
		Catalog: all.Catalog(), Store: store, Clock: stage.Now, Dice: stage, Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	}
	return bot{t, dispatcher, func() {
		if err := store.Close(); err != nil {
			t.Error(err)
		}
	}}
}

func (b bot) send(user table.UserID, route commands.Route) commands.Reply {
	b.Helper()
	reply, err := b.Handle(b.Context(), commands.Request{
		Server: "server", Channel: "table", User: user, UserName: string(user), Manager: user == "gm", Route: route,
	})
	if err != nil || strings.Contains(reply.Text, "went wrong") {
		b.Fatalf("%v: %v: %s", route, err, reply.Text)
	}
	return reply
}

func (b bot) do(user table.UserID, line string) commands.Reply {
	b.Helper()
	route, err := console.ParseCommand(b.Catalog, line)
	if err != nil {
		b.Fatal(err)
	}
	return b.send(user, route)
}

func dataOf[T any](t *testing.T, reply commands.Reply) (data T) {
	t.Helper()
	text, err := reply.Data()
	if err == nil {
		err = json.Unmarshal(text, &data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data
}
