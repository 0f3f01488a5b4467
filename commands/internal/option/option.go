// Package option makes the usual kinds of option, and those that several families have.
package option

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// MaxPoints bounds an option that has no limit in the rules.
const MaxPoints = 100

// The options that several families have.
var (
	Target = Required(Person("target", "Whom"))
	Bonus  = Number("bonus", "GM: the learner's modifier for the skill's category", -MaxPoints, MaxPoints)
)

// Number is a whole number within bounds.
func Number(name, description string, least, most int) *commands.Option {
	return &commands.Option{Name: name, Description: description, Type: commands.Number, Min: least, Max: most}
}

// Points is a Number from 1 to MaxPoints.
func Points(name, description string) *commands.Option {
	return Number(name, description, 1, MaxPoints)
}

func Flag(name, description string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Type: commands.Flag}
}

// Label is text no longer than a name.
func Label(name, description string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Max: names.MaxLength}
}

// Name reads a Label that gives something a name.
func Name(c *commands.Context, label *commands.Option, otherwise string) (string, error) {
	if !c.Has(label) {
		return otherwise, nil
	}
	return names.Tidy(label.Name, c.Text(label))
}

// Required makes an option so, and returns it.
func Required(option *commands.Option) *commands.Option {
	option.Required = true
	return option
}

// Shelved is a required option that names an entry.
func Shelved[T table.Shelved](name, description string, shelf *table.Shelf[T]) *commands.Option {
	return Required(Suggested(name, description, commands.AmongShelf(shelf)))
}

// OneOf is text that must be one of the choices.
func OneOf(name, description string, choices ...string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Choices: choices}
}

// Suggested is text that autocomplete helps with.
func Suggested(name, description string, suggest func(*commands.Context, string) []string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Suggest: suggest}
}

// Person names a combatant or a character.
func Person(name, description string) *commands.Option {
	return Suggested(name, description, scene.SuggestAnyone)
}

// WithActor lists some options, and then scene.ActorOption.
func WithActor(own ...*commands.Option) []*commands.Option { return append(own, scene.ActorOption) }
