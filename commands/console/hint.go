package console

import (
	"context"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Hint is one way for a line to go on, in a list such as Discord shows.
type Hint struct {
	// Line is the whole line, once the hint is taken.
	Line  string `json:"line"`
	Label string `json:"label"`
	Note  string `json:"note"`
	// Upload is set for an option that takes a file.
	Upload bool `json:"upload"`
}

// Hints is Complete for a front end that shows a list: all that Discord would suggest, with descriptions, and no paths.
func (t *Table) Hints(ctx context.Context, line string, members []string) ([]Hint, error) {
	if strings.HasPrefix(line, ":") {
		return directiveHints(line), nil
	}
	games, _, err := t.dispatcher.Registration(ctx, t.Seat.Place().Server)
	if err != nil || !strings.HasPrefix(line, "/") {
		return nil, err
	}
	played := t.dispatcher.Catalog
	if len(games) > 0 {
		played = played.For(games)
	}
	command, text := t.commandIn(line)
	if command == nil {
		usable := func(command *commands.Command) bool { return len(games) > 0 || command.Access == commands.Anyone }
		return commandHints(line, table.Filter(played.Commands(), usable)), nil
	}
	options := played.Offered(command)
	if len(options) == 0 {
		return nil, nil
	}
	args, typing := argsSoFar(options, text)
	values := names.Suggest(typing.Value, members, commands.MaxSuggestions)
	if option := command.Option(typing.Name); option.Type != commands.User {
		values = t.valuesFor(ctx, command, args, typing)
	}
	return argHints(line, typing, values, unusedOptions(options, args)), nil
}

func directiveHints(line string) (hints []Hint) {
	for _, each := range directives {
		if strings.HasPrefix(each.word, line) {
			hints = append(hints, Hint{Line: each.word + " ", Label: each.word, Note: each.example})
		}
	}
	return hints
}

func commandHints(line string, offered []*commands.Command) (hints []Hint) {
	all := prose.Each(offered, func(command *commands.Command) string { return command.Name })
	for _, name := range names.Suggest(line[1:], all, commands.MaxSuggestions) {
		hints = append(hints, Hint{Line: "/" + name + " ", Label: "/" + name, Note: offered[slices.Index(all, name)].Description})
	}
	return hints
}

// argHints offers values for the option being typed, and the options that could start after a space.
func argHints(line string, typing commands.Arg, values []string, unused []*commands.Option) []Hint {
	var valueHints, optionHints []Hint
	for _, value := range values {
		if value != strings.TrimSpace(typing.Value) || !strings.HasSuffix(line, " ") {
			completed := strings.TrimSuffix(line, typing.Value) + value + " "
			valueHints = append(valueHints, Hint{Line: completed, Label: value, Note: typing.Name})
		}
	}
	word := lastWord(line)
	for _, option := range unused {
		if strings.HasPrefix(option.Name, strings.ToLower(word)) {
			optionHints = append(optionHints, Hint{
				Line: strings.TrimSuffix(line, word) + option.Name + ":", Label: option.Name + ":",
				Note: prose.Dotted(prose.If(option.Required, "Required"), option.Description), Upload: option.Type == commands.File,
			})
		}
	}
	if len(optionHints) > 0 && typing.Value != "" && !goesOn(typing.Value, values) {
		return optionHints
	}
	return append(valueHints, optionHints...)
}

// Attaching adds a file's name to a line whose command takes one, unless the line has it already.
func (t *Table) Attaching(line, file string) (string, error) {
	command, text, err := findCommand(t.dispatcher.Catalog, line)
	if err != nil {
		return "", err
	}
	options := command.Offered()
	at := slices.IndexFunc(options, func(option *commands.Option) bool { return option.Type == commands.File })
	if at < 0 {
		return "", refusal.Newf("/%s takes no file.", command.Name)
	}
	if args, _ := argsSoFar(options, text); !slices.Contains(unusedOptions(options, args), options[at]) {
		return line, nil
	}
	naming := " " + options[at].Name + ":"
	// A colon could start another option.
	return strings.TrimSuffix(strings.TrimSpace(line), naming) + naming + strings.ReplaceAll(file, ":", "-"), nil
}
