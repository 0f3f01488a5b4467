package console

import (
	"context"
	"errors"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// visible lists what the user sees in this channel, newest first.
func (t *Table) visible() []*shown {
	var seen []*shown
	for _, each := range slices.Backward(t.screen.shown) {
		if each.place == t.place() && (each.only == "" || each.only == t.user) {
			seen = append(seen, each)
		}
	}
	return seen
}

func (t *Table) buttonLabels() []string {
	var labels []string
	for _, each := range t.visible() {
		for _, button := range each.AllButtons() {
			if !slices.Contains(labels, button.Label) {
				labels = append(labels, button.Label)
			}
		}
	}
	return labels
}

func (t *Table) press(ctx context.Context, typed string) (commands.Reply, error) {
	label, err := names.Match("button here", typed, t.buttonLabels())
	for _, each := range t.visible() {
		for _, button := range each.AllButtons() {
			if err == nil && button.Label == label {
				return t.send(ctx, commands.DecodeRoute(button.Route.Encode(), nil), each)
			}
		}
	}
	return commands.Reply{}, err
}

func (t *Table) newest(has func(*shown) bool) *shown {
	seen := t.visible()
	if at := slices.IndexFunc(seen, has); at >= 0 {
		return seen[at]
	}
	return nil
}

func hasMenu(each *shown) bool { return len(each.Menus) > 0 }

func choiceLabels(menus ...commands.Menu) []string {
	var labels []string
	for _, menu := range menus {
		for _, choice := range menu.Choices {
			labels = append(labels, choice.Label)
		}
	}
	return labels
}

// pick uses the newest message with menus, and the first of them that has the choices.
func (t *Table) pick(ctx context.Context, typed string) (commands.Reply, error) {
	from := t.newest(hasMenu)
	if from == nil {
		return commands.Reply{}, refusal.Newf("You see no menu here.")
	}
	wanted := names.Split(typed)
	if _, whole := names.Exact(typed, choiceLabels(from.Menus...)); whole || len(wanted) == 0 {
		wanted = []string{typed}
	}
	var first error
	for _, menu := range from.Menus {
		values, err := valuesIn(menu, wanted)
		if err == nil {
			return t.send(ctx, commands.DecodeRoute(menu.Route.Encode(), values), from)
		}
		if first == nil || (errors.Is(first, names.ErrUnknown) && !errors.Is(err, names.ErrUnknown)) {
			first = err
		}
	}
	return commands.Reply{}, first
}

func valuesIn(menu commands.Menu, wanted []string) ([]string, error) {
	labels := choiceLabels(menu)
	var values []string
	for _, typed := range wanted {
		at := slices.IndexFunc(menu.Choices, func(choice commands.Choice) bool { return choice.Value == typed })
		if at < 0 {
			label, err := names.Match("choice", typed, labels)
			if err != nil {
				return nil, err
			}
			at = slices.Index(labels, label)
		}
		values = append(values, menu.Choices[at].Value)
	}
	if most := max(1, menu.Most); len(values) > most {
		return nil, refusal.Newf("That menu takes at most %d at once.", most)
	}
	return values, nil
}

func (t *Table) fill(ctx context.Context, typed string) (commands.Reply, error) {
	from := t.newest(func(each *shown) bool { return each.form != nil })
	if from == nil {
		return commands.Reply{}, refusal.Newf("You have no form open here.")
	}
	var options []*commands.Option
	for _, field := range from.form.Fields {
		options = append(options, field.Option)
	}
	args, err := ParseArgs(options, typed)
	if err != nil {
		return commands.Reply{}, err
	}
	for _, field := range from.form.Fields {
		if slices.ContainsFunc(args, func(arg commands.Arg) bool { return arg.Name == field.Option.Name }) {
			continue
		}
		if field.Required && field.Value == "" {
			return commands.Reply{}, refusal.Newf("That form needs %s.", field.Option.Name)
		}
		args = append(args, field.Option.Is(field.Value))
	}
	route := commands.DecodeRoute(from.form.Route.Encode(), nil)
	route.Args = append(route.Args, args...)
	return t.send(ctx, route, from)
}
