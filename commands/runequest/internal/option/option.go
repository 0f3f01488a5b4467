// Package option makes the options of RuneQuest's commands.
package option

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// MaxPoints bounds an option that has no limit in the rules.
const MaxPoints = 100

// The options that several families have.
var (
	Target = &commands.Option{Name: "target", Description: "Whom", Required: true, Suggest: scene.SuggestAnyone}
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

// Flag is true or false.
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
	return &commands.Option{Name: name, Description: description, Required: true, Suggest: commands.AmongShelf(shelf)}
}

// Owned is a required option that names something on the actor's sheet.
func Owned(name, description string, candidates func(*sheet.Sheet) []string) *commands.Option {
	suggest := scene.Suggesting(func(a *scene.Act[*sheet.Sheet]) []string {
		// A spell that has lapsed since the last command is not offered.
		sorcery.Settle(a.Fight, a.Who)
		return candidates(a.Sheet)
	})
	return &commands.Option{Name: name, Description: description, Required: true, Suggest: suggest}
}

// WithActor lists some options, and then scene.ActorOption.
func WithActor(own ...*commands.Option) []*commands.Option { return append(own, scene.ActorOption) }
