package main

import (
	"database/sql" //nolint:depguard // a world is put back behind the store's back
	"encoding/json"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/all"
	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A world is a dispatcher on a new file, with the same dice each time. It can be put back as it was saved, even under a running bot.
type world struct {
	testing.TB
	*commands.Dispatcher
	stage *console.Stage
	dice  struct{ dice.Source }
	path  string
	// keeper is a connection of the test's own, to which the saved copy is attached.
	keeper *sql.DB
	// rewind is the script that copies it back.
	rewind string
	// start is the documents of the first campaign, which has this server and channel.
	start           []storage.Document
	server, channel string
}

func emptyWorld(t testing.TB, realm storage.Realm) *world {
	t.Helper()
	return worldAt(t, filepath.Join(t.TempDir(), "world.db"), realm)
}

func worldAt(t testing.TB, path string, realm storage.Realm) *world {
	t.Helper()
	w := &world{TB: t, path: path}
	store, err := storage.Open(w.path, realm)
	w.must(err)
	t.Cleanup(func() { w.must(store.Close()) })
	w.dice.Source, w.stage = dice.Seeded(1), console.NewStage(&w.dice)
	log := slog.New(slog.NewTextHandler(failOnError{t}, &slog.HandlerOptions{Level: slog.LevelError}))
	w.Dispatcher = &commands.Dispatcher{Catalog: all.Catalog(), Store: store, Clock: w.stage.Now, Dice: w.stage, Log: log}
	return w
}

// newWorld is the terminal's, saved as a script left it.
func newWorld(t testing.TB, script string) *world {
	t.Helper()
	w := emptyWorld(t, storage.Terminal)
	playAll(t, console.NewTable(w.Dispatcher, w.stage), slices.DeleteFunc(strings.Split(script, "\n"), console.IsSkipped)...)
	w.server, w.channel = storage.TerminalPrefix+console.FirstServer, console.FirstChannel
	w.start = w.documents()
	w.save()
	return w
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *world) save() {
	var err error
	w.keeper, err = sql.Open("sqlite3", w.path+"?_synchronous=OFF")
	w.must(err)
	w.Cleanup(func() { w.must(w.keeper.Close()) })
	w.keeper.SetMaxOpenConns(1)
	_, err = w.keeper.ExecContext(w.Context(), "VACUUM INTO ?; ATTACH ? AS saved", w.path+".saved", w.path+".saved")
	w.must(err)
	w.must(w.keeper.QueryRowContext(w.Context(), `
		SELECT 'BEGIN IMMEDIATE;' || group_concat(format('DELETE FROM %s; INSERT INTO %s SELECT * FROM saved.%s;', name, name, name), '') || 'COMMIT'
		FROM sqlite_schema WHERE type = 'table'`).Scan(&w.rewind))
	w.restore()
}

func (w *world) restore() {
	_, err := w.keeper.ExecContext(w.Context(), w.rewind)
	w.must(err)
	w.dice.Source = dice.Seeded(1)
}

// documents includes the campaign's own, and the binding of its channel.
func (w *world) documents() (all []storage.Document) {
	w.must(w.Store.Read(w.Context(), w.server, func(tx *storage.Tx) error {
		tx.Enter(1)
		all = tx.Documents()
		body, err := json.Marshal(commands.Campaigns.Get(tx, "1"))
		all = append(all, storage.Document{Kind: "campaign", Key: commands.Key(*commands.Bindings.Get(tx, w.channel)), Body: body})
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
	return reply, w.takeBack()
}

// takeBack puts the world back, and returns the documents that had changed.
func (w *world) takeBack() []storage.Document {
	now := w.documents()
	missingFrom := func(others []storage.Document) func(storage.Document) bool {
		return func(d storage.Document) bool {
			return slices.ContainsFunc(others, func(o storage.Document) bool {
				return o.Kind == d.Kind && o.Key == d.Key && string(o.Body) == string(d.Body)
			})
		}
	}
	changed := slices.Concat(slices.DeleteFunc(slices.Clone(now), missingFrom(w.start)), slices.DeleteFunc(slices.Clone(w.start), missingFrom(now)))
	w.restore()
	return changed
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
