package console

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Complete returns the part of a line that stays, and what could follow it in place of the rest.
func (t *Table) Complete(ctx context.Context, line string) (head string, completions []string) {
	word, rest, spaced := strings.Cut(line, " ")
	switch {
	case spaced && word == ":press":
		return word + " ", closest(rest, t.buttonLabels())
	case spaced && word == ":pick" && t.newest(hasMenu) != nil:
		return word + " ", closest(rest, labelsInMenus(t.newest(hasMenu)))
	case spaced && word == ":context":
		return word + " ", closest(rest, prose.Each(t.shortcutLabels(), func(label string) string { return label + ": " }))
	}
	if command, text := t.commandIn(line); command != nil {
		return t.completeArgs(ctx, command, line, text)
	}
	starts := slices.Concat(commandNames(t.dispatcher.Catalog), directiveWords())
	return "", startingWith(line, prose.Each(starts, func(start string) string { return start + " " }))
}

// commandIn returns the command whose name a line has finished, or nil, and the text after that.
func (t *Table) commandIn(line string) (*commands.Command, string) {
	for _, command := range t.dispatcher.Catalog.Commands() {
		if text, found := strings.CutPrefix(line, "/"+command.Name+" "); found {
			return command, text
		}
	}
	return nil, ""
}

func (t *Table) completeArgs(ctx context.Context, command *commands.Command, line, text string) (string, []string) {
	options := command.Offered()
	if len(options) == 0 {
		return line, nil
	}
	args, typing := argsSoFar(options, text)
	values := t.valuesFor(ctx, command, args, typing)
	if command.Option(typing.Name).Type == commands.File {
		// A malformed pattern simply completes to nothing.
		values, _ = filepath.Glob(typing.Value + "*")
	}

	// After a space, a new option may be starting, unless the value can still go on.
	if word := lastWord(line); !goesOn(typing.Value, values) && !strings.Contains(word, ":") {
		unused := prose.Each(unusedOptions(options, args), func(option *commands.Option) string { return option.Name + ":" })
		if found := startingWith(word, unused); len(found) > 0 {
			return strings.TrimSuffix(line, word), found
		}
	}
	return strings.TrimSuffix(line, typing.Value), closest(typing.Value, values)
}

// argsSoFar reads unfinished text, whose last arg is still being typed.
func argsSoFar(options []*commands.Option, text string) (args []commands.Arg, typing commands.Arg) {
	args = splitArgs(options, text)
	args[0].Name = options[0].Name
	typing = args[len(args)-1]
	typing.Value = strings.TrimLeft(typing.Value, " ")
	return args, typing
}

func unusedOptions(options []*commands.Option, args []commands.Arg) []*commands.Option {
	return table.Filter(options, func(option *commands.Option) bool {
		gives := func(arg commands.Arg) bool { return arg.Name == option.Name && strings.TrimSpace(arg.Value) != "" }
		return !slices.ContainsFunc(args, gives)
	})
}

func lastWord(line string) string { return line[strings.LastIndexByte(line, ' ')+1:] }

// goesOn reports whether what is typed starts a longer value.
func goesOn(typed string, values []string) bool {
	return slices.ContainsFunc(startingWith(typed, values), func(value string) bool { return value != typed })
}

func (t *Table) valuesFor(ctx context.Context, command *commands.Command, args []commands.Arg, typing commands.Arg) []string {
	switch option := command.Option(typing.Name); {
	case option.Type == commands.Flag:
		return names.Suggest(typing.Value, []string{"true", "false"}, commands.MaxSuggestions)
	case len(option.Choices) > 0:
		return names.Suggest(typing.Value, option.Choices, commands.MaxSuggestions)
	default:
		return t.dispatcher.Suggest(ctx, t.Room.Request(t.Seat, commands.To(command.Name, args...)), typing)
	}
}

// closest keeps the editor from cutting the line back to what unlike candidates have in common.
func closest(typed string, candidates []string) []string {
	if found := startingWith(typed, candidates); len(found) > 0 {
		return found
	}
	return names.Suggest(typed, candidates, 1)
}

func startingWith(typed string, candidates []string) []string {
	return slices.DeleteFunc(slices.Clone(candidates), func(candidate string) bool {
		return !strings.HasPrefix(strings.ToLower(candidate), strings.ToLower(typed))
	})
}
