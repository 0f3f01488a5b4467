package sorcery

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const mostPoints = 100

var (
	whoOption    = scene.ActorOption
	targetOption = &commands.Option{Name: "target", Description: "Whom", Required: true, Suggest: scene.SuggestAnyone}
	bonusOption  = &commands.Option{Name: "bonus", Description: "GM: the learner's modifier for the skill's category", Type: commands.Number, Min: -mostPoints, Max: mostPoints}
	forgetOption = flag("forget", "Take it away")
)

func number(name, description string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Type: commands.Number, Min: 1, Max: mostPoints}
}

func flag(name, description string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Type: commands.Flag}
}

func label(name, description string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Max: names.MaxLength}
}

func required(option *commands.Option) *commands.Option {
	option.Required = true
	return option
}

// shelved is a required option that names an entry.
func shelved[T table.Shelved](name, description string, shelf *table.Shelf[T]) *commands.Option {
	return &commands.Option{
		Name: name, Description: description, Required: true,
		Suggest: commands.AmongShelf(shelf),
	}
}

// owned is a required option that names something on the actor's sheet.
func owned(name, description string, candidates func(*sheet.Sheet) []string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Required: true, Suggest: commands.Among(func(c *commands.Context) []string {
		r, err := begin(c, (*scene.Scene).Actor)
		if err != nil {
			return nil
		}
		return candidates(r.Sheet)
	})}
}

func options(all ...*commands.Option) []*commands.Option { return append(all, whoOption) }

// name reads an option that gives something a name.
func (r *rite) name(option *commands.Option, otherwise string) (string, error) {
	if !r.c.Has(option) {
		return otherwise, nil
	}
	return names.Tidy(option.Name, r.c.Text(option))
}
