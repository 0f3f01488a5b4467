package commands

import (
	"cmp"
	"strconv"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

// Limits on what a request may bring, and on what autocomplete offers.
const (
	MaxFileSize    = 256 << 10
	MaxSuggestions = 25
	usualLength    = 200
)

// An OptionType is what an option holds.
type OptionType int

// The types.
const (
	Text OptionType = iota
	Number
	Flag
	User
	Role
	File
)

// A Taking says how an option's values relate to its suggestions.
type Taking int

// The takings.
const (
	OneSuggested Taking = iota
	SeveralSuggested
	AnyText
)

// An Option is one input of a command. Handlers read it through their Context.
type Option struct {
	Name        string
	Description string
	Type        OptionType
	Required    bool
	// Min and Max bound a Number. For Text or a File, Max is a length other than the usual one.
	Min, Max int
	Choices  []string
	// Suggest offers whole values for what has been typed so far.
	Suggest func(c *Context, typed string) []string
	// Takes tells a form whether a menu of the suggestions will do.
	Takes Taking
	// Lines keeps the line breaks of Text from a form.
	Lines bool
	// Internal options come only from buttons, menus and forms. They are no more trusted than others.
	Internal bool
	Secrecy  Secrecy
}

// An Arg is the value given for an option.
type Arg struct {
	Name, Value string
	// File is the content of the file that Value names.
	File []byte
}

// Carried returns an internal option that holds an id or a count.
func Carried(name string) *Option {
	return &Option{Name: name, Type: Number, Max: 1<<31 - 1, Internal: true}
}

// Is gives the option a value, for a button to carry.
func (o *Option) Is(value string) Arg { return Arg{Name: o.Name, Value: value} }

// IsNumber is Is for a Number.
func (o *Option) IsNumber(value int64) Arg { return o.Is(strconv.FormatInt(value, 10)) }

// IsSet is Is for a Flag that is on.
func (o *Option) IsSet() Arg { return o.Is("true") }

// Label is the option's name in plain words.
func (o *Option) Label() string { return prose.Capital(strings.ReplaceAll(o.Name, "_", " ")) }

// MaxLength is the most characters that Text may have.
func (o *Option) MaxLength() int { return cmp.Or(o.Max, usualLength) }

// MaxSize is the most bytes that a File may have. A nil option has the usual limit.
func (o *Option) MaxSize() int {
	if o == nil || o.Type != File {
		return MaxFileSize
	}
	return cmp.Or(o.Max, MaxFileSize)
}

// TooLarge refuses a file above MaxSize.
func (o *Option) TooLarge() error {
	return refusal.Newf("That file is larger than %d KiB, which is the most that I read.", o.MaxSize()>>10)
}
