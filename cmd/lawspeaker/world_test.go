package main

import (
	"encoding/json"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A world is a database as a script left it, which can be put back after any command.
type world struct {
	testing.TB
	*commands.Dispatcher
	saved []byte
	// start is the documents of the first campaign of the first server.
	start []storage.Document
}

func newWorld(t testing.TB, script string) *world {
	t.Helper()
	path := filepath.Join(t.TempDir(), "world.db")
	w := &world{TB: t, Dispatcher: &commands.Dispatcher{
		Catalog: newCatalog(), Log: slog.New(slog.NewTextHandler(failOnError{t}, &slog.HandlerOptions{Level: slog.LevelError})),
	}}
	stage := w.open(path)
	playAll(t, console.NewTable(w.Dispatcher, stage), slices.DeleteFunc(strings.Split(script, "\n"), console.IsSkipped)...)
	w.start = w.documents()
	w.must(w.Store.Close())
	var err error
	w.saved, err = os.ReadFile(path)
	w.must(err)
	w.open(path)
	t.Cleanup(func() { w.must(w.Store.Close()) })
	return w
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *world) open(path string) *console.Stage {
	store, err := storage.Open(path, storage.Terminal)
	w.must(err)
	stage := console.NewStage(dice.Seeded(1))
	stage.Stop(time.Date(2027, 3, 12, 19, 0, 0, 0, time.UTC))
	w.Store, w.Clock, w.Dice = store, stage.Now, stage
	return stage
}

func (w *world) restore() {
	w.must(w.Store.Close())
	path := filepath.Join(w.TempDir(), "world.db")
	w.must(os.WriteFile(path, w.saved, 0o600))
	w.open(path)
}

// documents includes the campaign's own, and the binding of its channel.
func (w *world) documents() (all []storage.Document) {
	w.must(w.Store.Read(w.Context(), storage.TerminalPrefix+console.FirstServer, func(tx *storage.Tx) error {
		tx.Enter(1)
		all = tx.Documents()
		body, err := json.Marshal(commands.Campaigns.Get(tx, "1"))
		all = append(all, storage.Document{Kind: "campaign", Key: commands.Key(*commands.Bindings.Get(tx, console.FirstChannel)), Body: body})
		return err
	}))
	return all
}

// A visitor is someone somewhere.
type visitor struct{ user, server, channel string }

func (v visitor) request(route commands.Route) commands.Request {
	return commands.Request{
		Server: storage.TerminalPrefix + v.server, Channel: v.channel, User: table.UserID(v.user), UserName: v.user, Route: route,
	}
}

// try runs a route, and returns the reply with the documents that it changed. It then puts the world back.
func (w *world) try(who visitor, route commands.Route) (commands.Reply, []storage.Document) {
	reply, err := w.Handle(w.Context(), who.request(route))
	w.must(err)
	if reply.Refused || w.Catalog.Command(route.Command).Mode == commands.Reads {
		return reply, nil
	}
	now := w.documents()
	missingFrom := func(others []storage.Document) func(storage.Document) bool {
		return func(d storage.Document) bool {
			return slices.ContainsFunc(others, func(o storage.Document) bool { return o.Kind == d.Kind && o.Key == d.Key && string(o.Body) == string(d.Body) })
		}
	}
	changed := slices.Concat(slices.DeleteFunc(slices.Clone(now), missingFrom(w.start)), slices.DeleteFunc(slices.Clone(w.start), missingFrom(now)))
	w.restore()
	return reply, changed
}

// examples gives a route for each command. A file is the example character.
func (w *world) examples() (routes []commands.Route) {
	file, err := os.ReadFile("../../examples/priscus.toml")
	w.must(err)
	for _, command := range w.Catalog.Commands() {
		args, err := console.ParseArgs(command.Offered(), strings.TrimPrefix(command.Example, "/"+command.Name))
		w.must(err)
		for at, arg := range args {
			if args[at].Value = strings.TrimPrefix(arg.Value, "@"); command.Option(arg.Name).Type == commands.File {
				args[at].File = file
			}
		}
		routes = append(routes, commands.To(command.Name, args...))
	}
	return routes
}

// controlsOf gives the routes of a reply's buttons, and of the first choice of each menu.
func controlsOf(reply commands.Reply) (routes []commands.Route) {
	for _, button := range reply.Buttons {
		routes = append(routes, button.Route)
	}
	for _, menu := range reply.Menus {
		routes = append(routes, commands.DecodeRoute(menu.Route.Encode(), []string{menu.Choices[0].Value}))
	}
	return routes
}
