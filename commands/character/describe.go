package character

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/picture"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

var (
	descriptionOption = &commands.Option{
		Name: "description", Description: "How they look and carry themselves; none to remove", Max: table.MaxDescription,
	}
	ageOption      = &commands.Option{Name: "age", Description: "In years; none to remove"}
	pronounsOption = &commands.Option{Name: "pronouns", Description: "Such as she/her; none to remove", Max: table.MaxPronouns}
	portraitOption = picture.Option("portrait", "A picture of them")
	facelessOption = option.Flag("no_portrait", "Remove the portrait")
)

const describeName = "character describe"

var describeCommand = &commands.Command{
	Name: describeName, Description: "Give a character a description, an age, pronouns or a portrait",
	Example: "/character describe pronouns:she/her age:24",
	Options: []*commands.Option{descriptionOption, ageOption, pronounsOption, portraitOption, facelessOption, roster.Option},
	Access:  commands.Players, Mode: commands.Edits, Prepare: picture.Portraits.Receiving(portraitOption, runDescribe),
}

// personalOptions are named as the lines of a sheet that they set.
var personalOptions = []*commands.Option{descriptionOption, ageOption, pronounsOption}

func runDescribe(c *commands.Context, scaled []byte) (commands.Reply, error) {
	character, err := roster.ChosenToOwn(c, "describe them")
	if err != nil {
		return commands.Reply{}, err
	}
	if !slices.ContainsFunc(personalOptions, c.Has) && scaled == nil && !c.Has(facelessOption) {
		return commands.Reply{Form: describeForm(c, character), Private: true}, nil
	}
	for _, option := range personalOptions {
		if !c.Has(option) {
			continue
		}
		if err := personalField(character, option).Set(c.Text(option)); err != nil {
			return commands.Reply{}, err
		}
	}
	key := commands.Key(character.ID)
	if c.Flag(facelessOption, false) {
		picture.Portraits.Delete(c.Tx, key)
	}
	if scaled != nil {
		if err := picture.Portraits.Keep(c, key, scaled); err != nil {
			return commands.Reply{}, err
		}
	}
	roster.Save(c, character)
	reply := commands.Show(commands.Card{Heading: markup.Clean(character.Name())})
	reply.Private = true
	roster.AddLikeness(c, &reply.Message, character)
	return reply, nil
}

func personalField(character *table.Character, option *commands.Option) *table.Field {
	return table.First(character.Sheet.Core().PersonalFields(), func(field table.Field) bool { return field.Name == option.Label() })
}

func describeForm(c *commands.Context, character *table.Character) *commands.Form {
	form := &commands.Form{Title: "Describe " + character.Name(), Route: commands.To(describeName, roster.Ref(character))}
	for _, option := range personalOptions {
		field := c.FieldFor(option)
		field.Value = personalField(character, option).Value
		form.Fields = append(form.Fields, field)
	}
	form.Fields = append(form.Fields, c.FieldFor(portraitOption), c.FieldFor(facelessOption))
	return form
}
