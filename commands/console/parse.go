package console

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// ParseCommand reads a command as Discord copies it, and loads any file that it names.
func ParseCommand(catalog *commands.Catalog, line string) (commands.Route, error) {
	command, rest, err := findCommand(catalog, line)
	if err != nil {
		return commands.Route{}, err
	}
	route := commands.Route{Command: command.Name}
	route.Args, err = ParseArgs(command.Offered(), rest)
	if err != nil {
		return route, err
	}
	for i, arg := range route.Args {
		switch command.Option(arg.Name).Type {
		case commands.User, commands.Role:
			route.Args[i].Value = identity(arg.Value)
		case commands.File:
			route.Args[i].File, err = readFile(arg.Value, command.Option(arg.Name).MaxSize())
			if err != nil {
				return route, err
			}
			route.Args[i].Value = filepath.Base(arg.Value)
		default:
		}
	}
	return route, nil
}

// identity is the id of the user, role, server or channel with this name, in every run.
func identity(name string) string {
	return strings.ToLower(strings.TrimLeft(names.Spaced(name), "@#"))
}

func findCommand(catalog *commands.Catalog, line string) (*commands.Command, string, error) {
	first, rest := cutWord(strings.TrimPrefix(strings.TrimSpace(line), "/"))
	if command := catalog.Command(strings.ToLower(first)); command != nil {
		return command, rest, nil
	}
	second, rest := cutWord(rest)
	typed := strings.ToLower(strings.TrimSpace(first + " " + second))
	if command := catalog.Command(typed); command != nil {
		return command, rest, nil
	}
	like := names.Suggest(typed, commandNames(catalog), commands.MaxSuggestions)
	if len(like) == 0 {
		like = names.Suggest(first, commandNames(catalog), commands.MaxSuggestions)
	}
	if len(like) == 0 || first == "" {
		like = []string{"/help"}
	}
	return nil, "", refusal.Newf("\"/%.40s\" is not a command. Try %s.", typed, names.Or(like))
}

func commandNames(catalog *commands.Catalog) []string {
	return prose.Each(catalog.Commands(), func(command *commands.Command) string { return "/" + command.Name })
}

// ParseArgs cuts text wherever whitespace is followed by an option's name and a colon.
// Text before any name is the first option's.
func ParseArgs(options []*commands.Option, text string) ([]commands.Arg, error) {
	args := splitArgs(options, text)
	for i := range args {
		args[i].Value = strings.TrimSpace(args[i].Value)
	}
	if args[0].Value == "" {
		return args[1:], nil
	}
	if len(options) == 0 {
		return nil, refusal.Newf("That takes no options, so \"%.40s\" means nothing to it.", text)
	}
	args[0].Name = options[0].Name
	return args, nil
}

// splitArgs starts with the text before any name, and trims nothing.
func splitArgs(options []*commands.Option, text string) []commands.Arg {
	args, start, afterSpace := []commands.Arg{{}}, 0, true
	for at, r := range text {
		if afterSpace {
			named := slices.IndexFunc(options, func(option *commands.Option) bool {
				end := at + len(option.Name)
				return end < len(text) && text[end] == ':' && strings.EqualFold(text[at:end], option.Name)
			})
			if named >= 0 {
				args[len(args)-1].Value = text[start:at]
				args, start = append(args, commands.Arg{Name: options[named].Name}), at+len(options[named].Name)+1
			}
		}
		afterSpace = unicode.IsSpace(r)
	}
	args[len(args)-1].Value = text[start:]
	return args
}

// readFile reads just past the limit, which is enough for the dispatcher to refuse it.
func readFile(path string, most int) (content []byte, err error) {
	file, err := os.Open(strings.Trim(path, `"'`))
	if err == nil {
		content, err = io.ReadAll(io.LimitReader(file, int64(most)+1))
		err = errors.Join(err, file.Close())
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, refusal.Newf("I cannot read \"%.200s\": %v.", path, failed.Err)
	}
	return content, err
}
