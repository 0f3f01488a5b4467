package commandtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/storage"
)

// GuardedScript sets up the campaigns, with their secrets, that the intruders come to.
func GuardedScript(t testing.TB) string {
	t.Helper()
	return ReadFile(t, Root()+"commands/commandtest/testdata/guarded.txt")
}

// priscus is the id of the owner's character. The campaign's is 1.
const priscus = "2"

// An Intruder is someone who tries everything, with what they must neither see nor change.
type Intruder struct {
	Name string
	Visitor
	secrets []string
	// guarded picks the documents that are not theirs to change.
	guarded func(storage.Document) bool
}

// Intruders are of every standing that a person can have toward a campaign.
var Intruders = []Intruder{
	{Name: "the GM", Visitor: TheGM, secrets: []string{"privateword"}, guarded: func(storage.Document) bool { return false }},
	{Name: "the owner", Visitor: TheOwner, secrets: []string{"mastersword"}, guarded: isTheGMs},
	{
		Name: "another player", Visitor: Visitor{User: "bob", Server: "home", Channel: "table"},
		secrets: allSecrets, guarded: isTheOwnersOrTheGMs,
	},
	{
		Name: "another campaign's GM, visiting", Visitor: Visitor{User: "eve", Server: "home", Channel: "table"},
		secrets: allSecrets, guarded: isTheOwnersOrTheGMs,
	},
	{
		Name: "another campaign's GM, at home", Visitor: Visitor{User: "eve", Server: "home", Channel: "tower"},
		secrets: allSecrets, guarded: isAnything,
	},
	{
		Name: "another server's GM", Visitor: Visitor{User: "mallory", Server: "elsewhere", Channel: "table"},
		secrets: allSecrets, guarded: isAnything,
	},
}

var allSecrets = []string{"mastersword", "ownersword", "privateword"}

// OwnSecrets are those that a visitor has the right to see.
var OwnSecrets = map[Visitor]string{TheGM: "mastersword", TheOwner: "ownersword"}

// Shows finds a secret in any case of letters.
func Shows(text, secret string) bool { return strings.Contains(strings.ToLower(text), secret) }

func isAnything(storage.Document) bool { return true }

func isTheGMs(d storage.Document) bool {
	return slices.Contains([]string{"campaign", "timetable", "sessions", "calendar", "encounter", "homebrew"}, d.Kind) ||
		strings.Contains(string(d.Body), "Mastersword")
}

func isTheOwnersOrTheGMs(d storage.Document) bool {
	return isTheGMs(d) || d.Key == priscus || d.Key == TheOwner.User || strings.Contains(string(d.Body), `"character":`+priscus+",")
}

// isDeed is true of a character's deed in the open at the same table, which may well fall on the one whom it targets.
func isDeed(who Visitor, route commands.Route, private bool) bool {
	return who.Server == TheOwner.Server && who.Channel == TheOwner.Channel && !private &&
		slices.ContainsFunc(route.Args, func(arg commands.Arg) bool { return arg.Name == "target" && arg.Value == "Priscus" })
}

// MustNotSee fails the test for a secret that is shown, unless it is only an echo of what was typed.
func (i Intruder) MustNotSee(t *testing.T, what, seen, typed string) {
	t.Helper()
	for _, secret := range i.secrets {
		if Shows(seen, secret) && !Shows(typed, secret) {
			t.Errorf("%s shows %s: %.300s", what, secret, seen)
		}
	}
}

// MustNotChange fails the test for a change to a guarded document, unless a deed made it.
func (i Intruder) MustNotChange(t *testing.T, route commands.Route, changed []storage.Document, text string, private bool) {
	t.Helper()
	if at := slices.IndexFunc(changed, i.guarded); at >= 0 && !isDeed(i.Visitor, route, private) {
		t.Errorf("%s changes %s %s: %.200s", route.Encode(), changed[at].Kind, changed[at].Key, text)
	}
}

// Tour is every command, each again in the name of Priscus and of the hidden troll, and every control that those lead to.
func (w *SavedWorld) Tour() (typed, pressed []commands.Route) {
	var routes []commands.Route
	known := map[string]bool{}
	add := func(route commands.Route) {
		if !known[route.Encode()] {
			known[route.Encode()] = true
			routes = append(routes, route)
		}
	}
	for _, route := range w.Examples() {
		add(route)
		if w.Catalog.Command(route.Command).Option("character") != nil {
			for _, forged := range []string{"#" + priscus, "Gate Guard", "~7"} {
				add(With(route, commands.Arg{Name: "character", Value: forged}))
			}
		}
	}
	for number := range 30 {
		add(commands.To("log", commands.Arg{Name: "entry", Value: fmt.Sprint(number + 1)}))
		add(commands.To("undo", commands.Arg{Name: "entry", Value: fmt.Sprint(number + 1)}))
	}
	typed = slices.Clip(routes)
	for _, route := range typed {
		for _, who := range []Visitor{TheGM, TheOwner} {
			reply, _ := w.Attempt(who, route)
			for _, control := range controlsOf(reply) {
				add(control)
			}
		}
	}
	return typed, routes[len(typed):]
}

// controlsOf gives the routes of a reply's buttons, and of the first choice of each menu.
func controlsOf(reply commands.Reply) (routes []commands.Route) {
	for _, button := range reply.AllButtons() {
		routes = append(routes, button.Route)
	}
	for _, menu := range reply.Menus {
		routes = append(routes, commands.DecodeRoute(menu.Route.Encode(), []string{menu.Choices[0].Value}))
	}
	return routes
}
