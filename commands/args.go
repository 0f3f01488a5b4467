package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// read checks a value, and returns it in its one spelling. Empty means not given.
func (o *Option) read(value string) (string, error) {
	if o.Type == Text && utf8.RuneCountInString(value) > o.MaxLength() {
		return "", refusal.Newf("%s is longer than %d characters.", o.Name, o.MaxLength())
	}
	if o.Lines {
		return strings.TrimSpace(markup.CleanLines(value)), nil
	}
	value = strings.TrimSpace(markup.Clean(value))
	switch {
	case value == "":
		return "", nil
	case len(o.Choices) > 0:
		return names.Match(o.Name, value, o.Choices)
	case o.Type == Number:
		number, err := strconv.Atoi(strings.Replace(value, "−", "-", 1))
		if err != nil || number < o.Min || number > o.Max {
			return "", refusal.Newf("%s must be a whole number from %d to %d, not \"%.30s\".", o.Name, o.Min, o.Max, value)
		}
		return strconv.Itoa(number), nil
	case o.Type == Flag:
		at := slices.Index([]string{"true", "false", "yes", "no", "on", "off"}, strings.ToLower(value))
		if at < 0 {
			return "", refusal.Newf("%s must be true or false, not \"%.30s\".", o.Name, value)
		}
		return strconv.FormatBool(at%2 == 0), nil
	default:
		return value, nil
	}
}

// readArgs keeps the args that are good, and reports the first that is not.
func (c *Command) readArgs(given []Arg) ([]Arg, error) {
	var first error
	args := make([]Arg, 0, len(given))
	has := func(name string) bool {
		return slices.ContainsFunc(args, func(arg Arg) bool { return arg.Name == name })
	}
	for _, arg := range given {
		option := c.Option(arg.Name)
		var err error
		switch {
		case option == nil:
			err = refusal.Newf("/%s has no option called \"%.30s\".", c.Name, arg.Name)
		case has(arg.Name):
			err = refusal.Newf("%s is given twice.", arg.Name)
		case len(arg.File) > option.MaxSize():
			err = option.TooLarge()
		default:
			arg.Value, err = option.read(arg.Value)
			if arg.Value != "" {
				args = append(args, arg)
			}
		}
		first = cmp.Or(first, err)
	}
	for _, option := range c.Options {
		if option.Required && !has(option.Name) && first == nil {
			first = refusal.Newf("/%s needs %s.", c.Name, option.Name)
		}
	}
	return args, first
}

func (c *Context) arg(option *Option) Arg {
	if at := slices.IndexFunc(c.Args, func(arg Arg) bool { return arg.Name == option.Name }); at >= 0 {
		return c.Args[at]
	}
	return Arg{}
}

// Has reports whether an option was given.
func (c *Context) Has(option *Option) bool { return c.Text(option) != "" }

// Reserve refuses a player who gives any of these options, which are the GM's.
func (c *Context) Reserve(options ...*Option) error {
	if at := slices.IndexFunc(options, c.Has); at >= 0 && !c.IsGM() {
		return refusal.Newf("Only the GM can give %s.", options[at].Name)
	}
	return nil
}

// Text is an option's value, or empty.
func (c *Context) Text(option *Option) string { return c.arg(option).Value }

// TextOrNone is Text for an option that can clear something: the word "none" gives an empty text.
func (c *Context) TextOrNone(option *Option) string {
	if strings.EqualFold(c.Text(option), table.None) {
		return ""
	}
	return c.Text(option)
}

// SetIfGiven sets a field only if an option was given.
func SetIfGiven[T any](c *Context, option *Option, field *T, value T) {
	if c.Has(option) {
		*field = value
	}
}

// Number is a Number option's value, or the fallback.
func (c *Context) Number(option *Option, fallback int) int {
	if number, err := strconv.Atoi(c.Text(option)); err == nil {
		return number
	}
	return fallback
}

// Flag is a Flag option's value, or the fallback.
func (c *Context) Flag(option *Option, fallback bool) bool {
	if value := c.Text(option); value != "" {
		return value == "true"
	}
	return fallback
}

// File is the content of a File option.
func (c *Context) File(option *Option) []byte { return c.arg(option).File }
