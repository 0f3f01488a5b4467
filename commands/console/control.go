package console

import (
	"context"
	"errors"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/room"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// visible lists what the user sees in this channel, newest first.
func (t *Table) visible() []*room.Entry {
	seen := t.Room.Seen(t.Seat)
	slices.Reverse(seen)
	return seen
}

func (t *Table) newest(has func(*room.Entry) bool) *room.Entry {
	seen := t.visible()
	if at := slices.IndexFunc(seen, has); at >= 0 {
		return seen[at]
	}
	return nil
}

func (t *Table) buttonLabels() []string {
	var labels []string
	for _, entry := range t.visible() {
		for _, button := range entry.AllButtons() {
			if !slices.Contains(labels, button.Label) {
				labels = append(labels, button.Label)
			}
		}
	}
	return labels
}

func (t *Table) press(ctx context.Context, typed string) (commands.Reply, error) {
	label, err := names.Match("button here", typed, t.buttonLabels())
	for _, entry := range t.visible() {
		for _, button := range entry.AllButtons() {
			if err == nil && button.Label == label {
				return t.Room.Press(ctx, t.Seat, entry, button)
			}
		}
	}
	return commands.Reply{}, err
}

func hasMenu(entry *room.Entry) bool { return len(entry.Menus) > 0 }

func choiceLabels(choices []commands.Choice) []string {
	return prose.Each(choices, func(choice commands.Choice) string { return choice.Label })
}

func labelsInMenus(entry *room.Entry) (labels []string) {
	for _, menu := range entry.Menus {
		labels = append(labels, choiceLabels(menu.Choices)...)
	}
	return labels
}

// pick uses the newest message with menus, and the first of them that has the choices.
func (t *Table) pick(ctx context.Context, typed string) (commands.Reply, error) {
	from := t.newest(hasMenu)
	if from == nil {
		return commands.Reply{}, refusal.Newf("You see no menu here.")
	}
	wanted := listed(typed, labelsInMenus(from))
	menus := slices.Clone(from.Menus)
	slices.SortStableFunc(menus, func(a, b commands.Menu) int { return fit(b, wanted[0]) - fit(a, wanted[0]) })
	var first error
	for _, menu := range menus {
		if menu.OfMembers {
			return t.Room.Pick(ctx, t.Seat, from, menu, prose.Each(wanted, identity))
		}
		values, err := valuesAmong(menu.Choices, wanted)
		if err == nil {
			return t.Room.Pick(ctx, t.Seat, from, menu, values)
		}
		if first == nil || (errors.Is(first, names.ErrUnknown) && !errors.Is(err, names.ErrUnknown)) {
			first = err
		}
	}
	return commands.Reply{}, first
}

// fit says how surely a name is meant for a menu. One of members takes any name, so it comes last unless an @ asks for it.
func fit(menu commands.Menu, typed string) int {
	_, isExact := names.Exact(typed, choiceLabels(menu.Choices))
	switch {
	case isExact || (menu.OfMembers && strings.HasPrefix(typed, "@")):
		return 2
	case menu.OfMembers:
		return 0
	default:
		return 1
	}
}

// listed splits a list at its commas, unless it is one whole label.
func listed(typed string, labels []string) []string {
	wanted := names.Split(typed)
	if _, whole := names.Exact(typed, labels); whole || len(wanted) == 0 {
		return []string{typed}
	}
	return wanted
}

func valuesAmong(choices []commands.Choice, wanted []string) ([]string, error) {
	labels := choiceLabels(choices)
	var values []string
	for _, typed := range wanted {
		at := slices.IndexFunc(choices, func(choice commands.Choice) bool { return choice.Value == typed })
		if at < 0 {
			label, err := names.Match("choice", typed, labels)
			if err != nil {
				return nil, err
			}
			at = slices.Index(labels, label)
		}
		values = append(values, choices[at].Value)
	}
	return values, nil
}

func (t *Table) shortcutLabels() []string {
	return prose.Each(t.dispatcher.Catalog.Shortcuts(), func(shortcut commands.Shortcut) string { return shortcut.Label })
}

func (t *Table) useShortcut(ctx context.Context, typed string) (commands.Reply, error) {
	label, target, _ := strings.Cut(typed, ":")
	shortcut, err := names.Pick("entry of a context menu", strings.TrimSpace(label), t.dispatcher.Catalog.Shortcuts(), t.shortcutLabels())
	if err != nil {
		return commands.Reply{}, err
	}
	target = strings.TrimSpace(target)
	if !shortcut.OnMessage {
		target = identity(target)
	}
	if target == "" {
		return commands.Reply{}, refusal.Newf("After %s, put a colon and then a member's name or a message's text.", shortcut.Label)
	}
	return t.Room.UseShortcut(ctx, t.Seat, shortcut, target)
}
