package console

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/room"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

func (t *Table) fill(ctx context.Context, typed string) (commands.Reply, error) {
	from := t.newest(func(entry *room.Entry) bool { return entry.Form != nil })
	if from == nil {
		return commands.Reply{}, refusal.Newf("You have no form open here.")
	}
	var options []*commands.Option
	for _, field := range from.Form.Fields {
		options = append(options, field.Option)
	}
	answers, err := readArgs(options, typed, t.Files)
	if err != nil {
		return commands.Reply{}, err
	}
	for at, answer := range answers {
		field := from.Form.Fields[slices.IndexFunc(options, isNamed(answer.Name))]
		answers[at].Value, err = valueFor(field, answer.Value)
		if err != nil {
			return commands.Reply{}, err
		}
	}
	return t.Room.Submit(ctx, t.Seat, from, answers)
}

// valueFor takes from a field with a menu only what the menu has.
func valueFor(field commands.FormField, typed string) (string, error) {
	if len(field.Choices) == 0 || typed == "" {
		return typed, nil
	}
	values, err := valuesAmong(field.Choices, listed(typed, choiceLabels(field.Choices)))
	if most := max(1, field.Most); len(values) > most {
		return "", refusal.Newf("%s takes at most %d.", field.Option.Name, most)
	}
	return strings.Join(values, ", "), err
}

// formText words a form, with a line for each field.
func formText(form *commands.Form) string {
	lines := []string{markup.Bold(form.Title) + " · fill it in with " + markup.Code(":form name:value")}
	for _, field := range form.Fields {
		label := prose.If(field.Label != field.Option.Label() || field.Note == "", field.Label)
		words := prose.Dotted(label, field.Note, room.Initial(field), whatItTakes(field))
		lines = append(lines, prose.Dotted(markup.Code(field.Option.Name), markup.CleanLines(words)))
	}
	return commands.Lines(lines...)
}

func whatItTakes(field commands.FormField) string {
	choices := strings.Join(choiceLabels(field.Choices), ", ")
	switch {
	case choices != "" && field.Most > 1:
		return fmt.Sprintf("up to %d of: %s", field.Most, choices)
	case choices != "":
		return "one of: " + choices
	case field.Option.Type == commands.Flag:
		return "yes or no"
	case field.Option.Type == commands.File:
		return "a file's path"
	case field.Option.Type == commands.User:
		return "a member's name"
	default:
		return ""
	}
}
