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

// Files gives the content of the file that a line names, up to just past a limit, which is enough for the dispatcher to refuse it.
type Files func(name string, most int) ([]byte, error)

// ParseCommand reads a command as Discord copies it, and loads any file that it names.
func ParseCommand(catalog *commands.Catalog, line string) (commands.Route, error) {
	return parseCommand(catalog, line, readFile)
}

func parseCommand(catalog *commands.Catalog, line string, files Files) (commands.Route, error) {
	command, rest, err := findCommand(catalog, line)
	if err != nil {
		return commands.Route{}, err
	}
	args, err := readArgs(command.Offered(), rest, files)
	return commands.To(command.Name, args...), err
}

// readArgs is ParseArgs with names turned into ids, and files loaded.
func readArgs(options []*commands.Option, text string, files Files) ([]commands.Arg, error) {
	args, err := ParseArgs(options, text)
	if err != nil {
		return nil, err
	}
	for i, arg := range args {
		switch option := options[slices.IndexFunc(options, isNamed(arg.Name))]; option.Type {
		case commands.User, commands.Role:
			args[i].Value = identity(arg.Value)
		case commands.File:
			args[i].File, err = files(arg.Value, option.MaxSize())
			if err != nil {
				return nil, err
			}
			args[i].Value = filepath.Base(arg.Value)
		default:
		}
	}
	return args, nil
}

func isNamed(name string) func(*commands.Option) bool {
	return func(option *commands.Option) bool { return option.Name == name }
}

// Name checks the name of a user, role, server or channel, and returns its id.
func Name(typed string) (string, error) {
	name, err := names.Tidy("user or place", identity(typed))
	if err != nil {
		return "", err
	}
	// A slash parts a channel from the rest of a document's key.
	if strings.Contains(name, "/") {
		return "", refusal.Newf("That name cannot hold a slash.")
	}
	return name, nil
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

// readFile is the terminal's Files.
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
