package commandtest

import (
	"errors"
	"slices"
	"strings"

	"lawspeaker/commands"
)

// maxWalked ends a walk through panels that lead on for ever.
const maxWalked = 6000

// A walk presses all that one visitor's panel offers. What would change the game is only tried.
type walk struct {
	*World
	who  Visitor
	seen map[string]bool
	// reached holds the names of the commands and pages that a control led to.
	reached map[string]bool
	// waiting are pressed in the order in which they were found, so that a failure shows the shortest way to it.
	waiting []waitingPress
}

type waitingPress struct {
	path  string
	route commands.Route
}

// WalkPanel fails the test for each control of a visitor's /play that is refused or leads nowhere.
// It returns the commands and pages that they can reach.
func (w *World) WalkPanel(who Visitor) (reached map[string]bool) {
	w.Helper()
	k := &walk{World: w, who: who, seen: map[string]bool{}, reached: map[string]bool{}}
	k.press("/play", commands.To(commands.PlayName))
	for at := 0; at < len(k.waiting); at++ {
		k.press(k.waiting[at].path, k.waiting[at].route)
	}
	if len(k.seen) >= maxWalked {
		w.Errorf("%s's panel has more than %d controls", who.User, maxWalked)
	}
	return k.reached
}

func (k *walk) press(path string, route commands.Route) {
	k.Helper()
	command := k.Catalog.Command(route.Command)
	if command == nil {
		k.Errorf("%s: %s leads to no command", k.who.User, path)
		return
	}
	k.reached[route.Command] = true
	if command.Mode != commands.Reads && !route.Asks() {
		if err := k.try(route); err != nil {
			k.Errorf("%s: %s is refused: %v", k.who.User, path, err)
		}
		return
	}
	reply, _ := k.Visit(k.who, route)
	switch {
	case reply.Refused:
		k.Errorf("%s: %s is refused: %s", k.who.User, path, reply.Text)
	case reply.Form != nil:
		if len(reply.Form.Fields) == 0 || len(reply.Form.Fields) > commands.MaxFields || !reply.Form.Route.Fits() {
			k.Errorf("%s: %s opens a form that cannot be shown", k.who.User, path)
		}
	case isDeadEnd(reply.Message):
		k.Errorf("%s: %s shows nothing", k.who.User, path)
	case reply.Private:
		k.explore(path, reply.Message)
	}
}

// isDeadEnd reports whether a message has no more than a heading and a way back.
func isDeadEnd(message commands.Message) bool {
	hasWords := message.Text != "" || (message.Card != nil && len(message.Card.Sections) > 0)
	return !hasWords && len(message.Menus)+len(message.Files) == 0 && len(message.Buttons) < 2
}

func (k *walk) explore(path string, message commands.Message) {
	k.Helper()
	var labels []string
	for _, button := range message.AllButtons() {
		if slices.Contains(labels, button.Label) {
			k.Errorf("%s: %s has two buttons called %s", k.who.User, path, button.Label)
		}
		labels = append(labels, button.Label)
		k.follow(path+" › "+button.Label, button.Route, button.Route)
	}
	for _, menu := range message.Menus {
		if menu.OfMembers {
			k.reached[menu.Route.Command] = true
		}
		for _, choice := range menu.Choices {
			k.follow(path+" › "+choice.Label, menu.Route, commands.DecodeRoute(menu.Route.Encode(), []string{choice.Value}))
		}
	}
}

// follow presses a control once for whom it names, its deed and its last arg, since a page's choices combine in too many ways.
func (k *walk) follow(path string, carried, route commands.Route) {
	k.Helper()
	if !carried.Fits() {
		k.Errorf("%s: %s does not fit a control", k.who.User, path)
	}
	parts := []string{route.Command}
	for at, arg := range route.Args {
		if at == len(route.Args)-1 || arg.Name == "character" || arg.Name == "do" {
			parts = append(parts, arg.Name+":"+arg.Value)
		}
	}
	key := strings.Join(parts, " ")
	if !k.seen[key] && len(k.seen) < maxWalked {
		k.seen[key] = true
		k.waiting = append(k.waiting, waitingPress{path: path, route: route})
	}
}

// try runs a command through one of its own that only reads, so that nothing is kept.
func (k *walk) try(route commands.Route) (refused error) {
	trial := &commands.Command{Name: "try", Run: func(c *commands.Context) (commands.Reply, error) {
		reply, err := c.Try(route)
		refused = err
		if reply.Refused {
			refused = errors.New(reply.Text)
		}
		return commands.Reply{}, nil
	}}
	catalog := *k.Catalog
	catalog.Families = append(slices.Clip(catalog.Families), commands.Single(trial))
	dispatcher := commands.Dispatcher{Catalog: &catalog, Store: k.Store, Clock: k.Clock, Log: k.Dispatcher.Log}
	_, err := dispatcher.Handle(k.Context(), k.who.Request(commands.To(trial.Name)))
	k.Check(err)
	return refused
}
