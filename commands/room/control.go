package room

import (
	"context"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
)

// Press uses one of an entry's buttons.
func (r *Room) Press(ctx context.Context, seat Seat, entry *Entry, button commands.Button) (commands.Reply, error) {
	return r.use(ctx, seat, entry, button.Route, nil)
}

// Pick uses one of an entry's menus, with the values of its choices or the ids of members.
func (r *Room) Pick(ctx context.Context, seat Seat, entry *Entry, menu commands.Menu, values []string) (commands.Reply, error) {
	if len(values) == 0 {
		return commands.Reply{}, refusal.Newf("Pick at least one.")
	}
	if most := max(1, menu.Most); len(values) > most {
		return commands.Reply{}, refusal.Newf("That menu takes at most %d at once.", most)
	}
	return r.use(ctx, seat, entry, menu.Route, values)
}

// use goes by way of the control's id, so that it carries no more here than on Discord.
// A retired control is sent too, since its command says best why it is too late.
func (r *Room) use(ctx context.Context, seat Seat, entry *Entry, route commands.Route, picked []string) (commands.Reply, error) {
	return r.send(ctx, seat, commands.DecodeRoute(route.Encode(), picked), origin{entry: entry})
}

// Submit sends a form. A field without an answer keeps what it began with. If the command refuses, the form stays open.
func (r *Room) Submit(ctx context.Context, seat Seat, entry *Entry, answers []commands.Arg) (commands.Reply, error) {
	route := commands.DecodeRoute(entry.Form.Route.Encode(), nil)
	route.Args = append(route.Args, answers...)
	for _, field := range entry.Form.Fields {
		answer := field.Option.Is(Initial(field))
		if at := slices.IndexFunc(answers, func(arg commands.Arg) bool { return arg.Name == answer.Name }); at >= 0 {
			answer = answers[at]
		} else {
			route.Args = append(route.Args, answer)
		}
		if field.Required && answer.Value == "" {
			return commands.Reply{}, refusal.Newf("That form needs %s.", answer.Name)
		}
	}
	reply, err := r.send(ctx, seat, route, entry.openedBy)
	if err == nil && !reply.Refused {
		r.remove(entry)
	}
	return reply, err
}

// Initial is what a field holds to begin with: its value, or else the values of its chosen choices.
func Initial(field commands.FormField) string {
	if field.Value != "" {
		return field.Value
	}
	var chosen []string
	for _, choice := range field.Choices {
		if choice.Chosen {
			chosen = append(chosen, choice.Value)
		}
	}
	return strings.Join(chosen, ", ")
}

// UseShortcut uses an entry of a context menu, on a member's id or a message's text.
func (r *Room) UseShortcut(ctx context.Context, seat Seat, shortcut commands.Shortcut, target string) (commands.Reply, error) {
	return r.send(ctx, seat, commands.DecodeRoute(shortcut.Route.Encode(), []string{target}), origin{})
}
