package console

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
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
	if word != "" && word[0] == '/' {
		// A command's name has one word or two.
		second, afterSecond, spacedAgain := strings.Cut(rest, " ")
		if command := t.dispatcher.Catalog.Command(word[1:]); command != nil && spaced {
			return t.completeArgs(ctx, command, line, rest)
		}
		if command := t.dispatcher.Catalog.Command(word[1:] + " " + second); command != nil && spacedAgain {
			return t.completeArgs(ctx, command, line, afterSecond)
		}
	}
	starts := slices.Concat(commandNames(t.dispatcher.Catalog), directiveWords())
	return "", startingWith(line, prose.Each(starts, func(start string) string { return start + " " }))
}

func (t *Table) completeArgs(ctx context.Context, command *commands.Command, line, text string) (string, []string) {
	options := command.Offered()
	if len(options) == 0 {
		return line, nil
	}
	args := splitArgs(options, text)
	args[0].Name = options[0].Name
	typing := args[len(args)-1]
	typing.Value = strings.TrimLeft(typing.Value, " ")
	values := t.suggest(ctx, command, args, typing)

	// After a space, a new option may be starting, unless the value can still go on.
	word := line[strings.LastIndexByte(line, ' ')+1:]
	goesOn := startingWith(typing.Value, values)
	if (len(goesOn) == 0 || slices.Equal(goesOn, []string{typing.Value})) && !strings.Contains(word, ":") {
		var unused []string
		for _, option := range options {
			gives := func(arg commands.Arg) bool { return arg.Name == option.Name && strings.TrimSpace(arg.Value) != "" }
			if !slices.ContainsFunc(args, gives) {
				unused = append(unused, option.Name+":")
			}
		}
		if found := startingWith(word, unused); len(found) > 0 {
			return strings.TrimSuffix(line, word), found
		}
	}
	return strings.TrimSuffix(line, typing.Value), closest(typing.Value, values)
}

func (t *Table) suggest(ctx context.Context, command *commands.Command, args []commands.Arg, typing commands.Arg) []string {
	switch option := command.Option(typing.Name); {
	case option.Type == commands.File:
		// A malformed pattern simply completes to nothing.
		paths, _ := filepath.Glob(typing.Value + "*")
		return paths
	case option.Type == commands.Flag:
		return []string{"true", "false"}
	case len(option.Choices) > 0:
		return option.Choices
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
