package commandtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Visitor is someone somewhere.
type Visitor struct{ User, Server, Channel string }

// The GM, and a player who owns a character, where a script starts.
var (
	TheGM    = Visitor{User: console.FirstUser, Server: console.FirstServer, Channel: console.FirstChannel}
	TheOwner = Visitor{User: "ann", Server: console.FirstServer, Channel: console.FirstChannel}
)

// Request is theirs, in a world of the terminal's.
func (v Visitor) Request(route commands.Route) commands.Request {
	return commands.Request{
		Server: storage.TerminalPrefix + v.Server, Channel: v.Channel, User: table.UserID(v.User), UserName: v.User, Route: route,
	}
}

// Visit runs a route, and reports whether it may have changed something.
func (w *World) Visit(who Visitor, route commands.Route) (reply commands.Reply, changed bool) {
	reply, err := w.Handle(w.Context(), who.Request(route))
	w.Check(err)
	return reply, !reply.Refused && w.Catalog.Command(route.Command).Mode != commands.Reads
}

// Suggestions are what a user in the first channel is offered for an option.
func (w *World) Suggestions(user, command, option, typed string) []string {
	who := Visitor{User: user, Server: console.FirstServer, Channel: console.FirstChannel}
	return w.Suggest(w.Context(), who.Request(commands.To(command)), commands.Arg{Name: option, Value: typed})
}

// Examples gives a route for each command. A file is the example character.
func (w *World) Examples() (routes []commands.Route) {
	file := []byte(ReadFile(w.TB, Root()+"examples/priscus.toml"))
	for _, command := range w.Catalog.Commands() {
		args, err := console.ParseArgs(command.Offered(), strings.TrimPrefix(command.Example, "/"+command.Name))
		w.Check(err)
		for at, arg := range args {
			args[at].Value = strings.TrimPrefix(arg.Value, "@")
			if command.Option(arg.Name).Type == commands.File {
				args[at].File = file
			}
		}
		routes = append(routes, commands.To(command.Name, args...))
	}
	return routes
}

// With gives a route that has this arg, in place of any of its name.
func With(route commands.Route, arg commands.Arg) commands.Route {
	others := slices.DeleteFunc(slices.Clone(route.Args), func(other commands.Arg) bool { return other.Name == arg.Name })
	return commands.To(route.Command, append(others, arg)...)
}

// EverythingIn is all that a reply shows, in lower case.
func EverythingIn(t testing.TB, reply commands.Reply) string {
	t.Helper()
	var all strings.Builder
	fmt.Fprint(&all, reply.AllText(), reply.Menus, reply.AllButtons(), reply.Form)
	for _, file := range reply.Files {
		all.Write(file.Content)
	}
	if reply.Data != nil {
		data, err := reply.Data()
		if err != nil {
			t.Fatal(err)
		}
		all.WriteString(string(data))
	}
	return strings.ToLower(all.String())
}
