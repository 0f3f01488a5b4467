package commands

import (
	"slices"
	"strings"
	"unicode"

	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Secrecy says when giving an option is none of the table's business. Discord shows everyone the options of a command
// that is answered in public, so such a command is answered in private, and its public reply is posted separately.
type Secrecy int

// The secrecies. A Flag that is false is no secret.
const (
	// Open options are secret only if the reply does not repeat them, and the GM names a foe or is told more than the table.
	Open Secrecy = iota
	// Secret options are secret whoever gives them.
	Secret
	// SecretFromGM options are those in which a GM gives a foe's figures.
	SecretFromGM
)

// Kept gives an option a secrecy, and returns it.
func (o *Option) Kept(secrecy Secrecy) *Option {
	o.Secrecy = secrecy
	return o
}

// AllKept is Kept for several options.
func AllKept(secrecy Secrecy, options ...*Option) []*Option {
	for _, option := range options {
		option.Kept(secrecy)
	}
	return options
}

// KeepArgsPrivate is for a handler or a finder that learns that the command's options hold a secret.
func (c *Context) KeepArgsPrivate() { c.view.secretArgs = true }

// hasSecretArgs reports whether the options give away more than a public reply's text does.
func (c *Context) hasSecretArgs(reply Reply) bool {
	// Nobody else sees what a control of the caller's panel carries.
	if c.Back != "" {
		return false
	}
	keepsFigures := c.IsGM() && reply.Record != nil && reply.Record.ForGM != ""
	ofFoes := keepsFigures || slices.ContainsFunc(c.view.named, (*table.Combatant).ActsInSecret)
	return c.view.secretArgs || slices.ContainsFunc(c.Args, func(arg Arg) bool {
		switch option := c.optionOf(arg); {
		case option == nil || option.Internal || (option.Type == Flag && arg.Value == "false"):
			return false
		case option.Secrecy == Secret:
			return true
		case option.Secrecy == SecretFromGM:
			return c.IsGM()
		default:
			isFree := (option.Type == Number || option.Type == Text) && len(option.Choices) == 0
			return ofFoes && isFree && !repeats(reply.AllText(), arg.Value)
		}
	})
}

// optionOf is an arg's declaration in the campaign's game, or nil.
func (c *Context) optionOf(arg Arg) *Option {
	command := c.Catalog.Command(c.Command)
	if command == nil || command.In(c.Game) == nil {
		return nil
	}
	return command.In(c.Game).Option(arg.Name)
}

// repeats reports whether each word of a value starts a word of some marked text. A control's reference is no typed value.
func repeats(marked, value string) bool {
	if strings.HasPrefix(value, "#") || strings.HasPrefix(value, "~") {
		return true
	}
	told := foldedWords(markup.Plain(marked))
	return !slices.ContainsFunc(foldedWords(value), func(word string) bool {
		isNumber := strings.TrimFunc(word, unicode.IsDigit) == ""
		return !slices.ContainsFunc(told, func(other string) bool { return other == word || (!isNumber && strings.HasPrefix(other, word)) })
	})
}

func foldedWords(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for at, word := range words {
		words[at] = names.Fold(word)
	}
	return words
}

// screenReading keeps private the answer to a command that only reads, and so cannot post, if the GM has named a secret.
func (c *Context) screenReading(reply Reply) Reply {
	isOpen := !reply.Private || reply.Later != nil
	if isOpen && slices.ContainsFunc(c.secretsNamed(), func(secret secretEntry) bool { return !secret.isVersion }) {
		c.KeepArgsPrivate()
	}
	if !c.view.secretArgs {
		return reply
	}
	reply.Private = true
	if work := reply.Later; work != nil {
		reply.Later = func() (Reply, error) {
			late, err := work()
			late.Private = true
			return late, err
		}
	}
	return reply
}
