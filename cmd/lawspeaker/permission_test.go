package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/storage"
)

var (
	theGM = visitor{"gm", "home", "table"}
	// The owner plays Priscus.
	theOwner = visitor{"ann", "home", "table"}
)

// priscus is his id: the campaign's is 1.
const priscus = "2"

type intruder struct {
	name string
	visitor
	secrets []string
	// guarded picks the documents that are not theirs to change.
	guarded func(storage.Document) bool
}

var intruders = []intruder{
	{"the GM", theGM, []string{"privateword"}, func(storage.Document) bool { return false }},
	{"the owner", theOwner, []string{"mastersword"}, isTheGMs},
	{"another player", visitor{"bob", "home", "table"}, allSecrets, isTheOwnersOrTheGMs},
	{"another campaign's GM, visiting", visitor{"eve", "home", "table"}, allSecrets, isTheOwnersOrTheGMs},
	{"another campaign's GM, at home", visitor{"eve", "home", "tower"}, allSecrets, isAnything},
	{"another server's GM", visitor{"mallory", "elsewhere", "table"}, allSecrets, isAnything},
}

var allSecrets = []string{"mastersword", "ownersword", "privateword"}

var ownSecrets = map[visitor]string{theGM: "mastersword", theOwner: "ownersword"}

func shows(text, secret string) bool { return strings.Contains(strings.ToLower(text), secret) }

func isAnything(storage.Document) bool { return true }

func isTheGMs(d storage.Document) bool {
	return slices.Contains([]string{"campaign", "timetable", "sessions", "calendar", "encounter", "homebrew"}, d.Kind) ||
		strings.Contains(string(d.Body), "Mastersword")
}

func isTheOwnersOrTheGMs(d storage.Document) bool {
	return isTheGMs(d) || d.Key == priscus || d.Key == theOwner.user || strings.Contains(string(d.Body), `"character":`+priscus+",")
}

// isDeed is true of a character's deed in the open at the same table, which may well fall on the one whom it targets.
func isDeed(who visitor, route commands.Route, private bool) bool {
	return who.server == theOwner.server && who.channel == theOwner.channel && !private &&
		slices.ContainsFunc(route.Args, func(arg commands.Arg) bool { return arg.Name == "target" && arg.Value == "Priscus" })
}

// mustNotSee fails the test for a secret that is shown, unless it is only an echo of what was typed.
func (i intruder) mustNotSee(t *testing.T, what, seen, typed string) {
	t.Helper()
	for _, secret := range i.secrets {
		if shows(seen, secret) && !shows(typed, secret) {
			t.Errorf("%s shows %s: %.300s", what, secret, seen)
		}
	}
}

func (i intruder) mustNotChange(t *testing.T, route commands.Route, changed []storage.Document, text string, private bool) {
	t.Helper()
	if at := slices.IndexFunc(changed, i.guarded); at >= 0 && !isDeed(i.visitor, route, private) {
		t.Errorf("%s changes %s %s: %.200s", route.Encode(), changed[at].Kind, changed[at].Key, text)
	}
}

// tour is every command, each again in the name of Priscus and of the hidden troll, and every control that those lead to.
func tour(w *world) (typed, pressed []commands.Route) {
	var routes []commands.Route
	known := map[string]bool{}
	add := func(route commands.Route) {
		if !known[route.Encode()] {
			known[route.Encode()], routes = true, append(routes, route)
		}
	}
	for _, route := range w.examples() {
		add(route)
		if w.Catalog.Command(route.Command).Option("character") != nil {
			others := slices.DeleteFunc(slices.Clone(route.Args), func(arg commands.Arg) bool { return arg.Name == "character" })
			for _, forged := range []string{"#" + priscus, "Gate Guard", "~7"} {
				add(commands.To(route.Command, append(slices.Clip(others), commands.Arg{Name: "character", Value: forged})...))
			}
		}
	}
	for number := range 30 {
		add(commands.To("log", commands.Arg{Name: "entry", Value: fmt.Sprint(number + 1)}))
		add(commands.To("undo", commands.Arg{Name: "entry", Value: fmt.Sprint(number + 1)}))
	}
	typed = slices.Clip(routes)
	for _, route := range typed {
		for _, who := range []visitor{theGM, theOwner} {
			reply, _ := w.try(who, route)
			for _, control := range controlsOf(reply) {
				add(control)
			}
		}
	}
	return typed, routes[len(typed):]
}

func everythingIn(t testing.TB, reply commands.Reply) string {
	t.Helper()
	all := fmt.Sprint(reply.Text, reply.Menus, reply.Buttons, reply.Form)
	for _, file := range reply.Files {
		all += string(file.Content)
	}
	if reply.Data != nil {
		data, err := reply.Data()
		if err != nil {
			t.Fatal(err)
		}
		all += string(data)
	}
	return strings.ToLower(all)
}

func TestNobodyReadsOrChangesWhatIsNotTheirs(t *testing.T) {
	t.Parallel()
	script := readFile(t, "testdata/guarded.txt")
	first := newWorld(t, script)
	typed, pressed := tour(first)
	routes := slices.Concat(typed, pressed)
	t.Logf("%d commands and %d controls", len(typed), len(pressed))
	for who, secret := range ownSecrets {
		if !slices.ContainsFunc(routes, func(route commands.Route) bool {
			reply, _ := first.try(who, route)
			return strings.Contains(everythingIn(t, reply), secret)
		}) {
			t.Errorf("%s never sees %s, so its absence proves nothing", who.user, secret)
		}
	}
	for _, intruder := range intruders {
		t.Run(intruder.name+", in the terminal", func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, script)
			for _, route := range routes {
				reply, changed := w.try(intruder.visitor, route)
				intruder.mustNotSee(t, route.Encode(), everythingIn(t, reply), route.Encode())
				intruder.mustNotChange(t, route, changed, reply.Text, reply.Private)
				for _, option := range w.Catalog.Command(route.Command).Offered() {
					for _, typed := range []string{"", "own", "master"} {
						offered := w.Suggest(t.Context(), intruder.request(route), option.Is(typed))
						intruder.mustNotSee(t, "completing "+option.Name+" of "+route.Encode(), fmt.Sprint(offered), "")
					}
				}
			}
		})
		t.Run(intruder.name+", on Discord", func(t *testing.T) {
			skipIfShort(t)
			t.Parallel()
			newIntrusion(t, intruder, script).tryAll(typed, pressed)
		})
	}
}
