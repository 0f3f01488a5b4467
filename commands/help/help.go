// Package help is /help, and the command reference that comes from the same declarations.
package help

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/lookup"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var topicOption = &commands.Option{
	Name: lookup.HelpOption, Description: "A command to explain, or a question",
	Suggest: commands.Among(func(c *commands.Context) []string { return slices.Concat(topics(c)) }),
}

// Family is /help.
var Family = commands.Single(&commands.Command{
	Name: lookup.HelpName, Description: "Learn the commands", Example: "/help command:roll",
	Portable: true,
	Options:  []*commands.Option{topicOption}, Run: run,
})

// topics lists what can be explained: that of the channel's game, and then the rest.
func topics(c *commands.Context) (families, subcommands, elsewhere []string) {
	for _, family := range c.Catalog.Families {
		if len(commandsIn(c.Game, family)) > 0 {
			families = append(families, family.Name)
		} else {
			elsewhere = append(elsewhere, family.Name)
		}
		for _, command := range family.Commands {
			switch {
			case command.Subcommand() == "":
			case command.In(c.Game) != nil:
				subcommands = append(subcommands, command.Name)
			default:
				elsewhere = append(elsewhere, command.Name)
			}
		}
	}
	return families, subcommands, elsewhere
}

func commandsIn(game table.Game, family *commands.Family) (own []*commands.Command) {
	for _, command := range family.Commands {
		if variant := command.In(game); variant != nil {
			own = append(own, variant)
		}
	}
	return own
}

func run(c *commands.Context) (commands.Reply, error) {
	if !c.Has(topicOption) {
		return overview(c), nil
	}
	families, subcommands, elsewhere := topics(c)
	name, err := names.Match("command", c.Text(topicOption), families, subcommands, elsewhere)
	if err != nil {
		if hits := search(c); len(hits) > 0 {
			return lookup.Answer(c.Game, c.Text(topicOption), hits), nil
		}
	}
	if errors.Is(err, names.ErrUnknown) {
		err = refusal.Newf("%v /help alone lists the commands, and /rule looks up a rule, a skill or a spell.", err)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	topic, game, only := topicNamed(c.Catalog, name), c.Game, ""
	if slices.Contains(elsewhere, name) {
		game = c.Catalog.Games[slices.IndexFunc(c.Catalog.Games, func(g table.Game) bool { return len(commandsIn(g, topic)) > 0 })]
		only = game.Title() + " only"
	}
	own := commandsIn(game, topic)
	if own[0].Name == name {
		return explain(own[0], only), nil
	}
	return list(prose.Dotted(markup.Bold("/"+name), topic.Description, only), own), nil
}

// topicNamed returns a family, or one command as a family of its own.
func topicNamed(catalog *commands.Catalog, name string) *commands.Family {
	if command := catalog.Command(name); command != nil {
		return commands.Single(command)
	}
	return catalog.Families[slices.IndexFunc(catalog.Families, func(family *commands.Family) bool { return family.Name == name })]
}

func search(c *commands.Context) []lookup.Hit {
	if !c.IsGM() {
		c.Homebrew.DropSecrets()
	}
	return lookup.Search(c.Catalog, c.Game, c.Homebrew, c.Text(topicOption), lookup.ForHelp)
}

// list puts what anyone can use before the GM's commands.
func list(heading string, family []*commands.Command) commands.Reply {
	open, gms, menu := []string{heading}, []string{}, lookup.HelpMenu(nil)
	for _, command := range family {
		if line := prose.Dotted(markup.Code(command.Subcommand()), command.Description); command.Access == commands.GMs {
			gms = append(gms, line)
		} else {
			open = append(open, line)
		}
		menu.Choices = append(menu.Choices, commands.Choice{Label: "/" + command.Name, Value: command.Name})
	}
	if len(gms) > 0 {
		open = append(open, markup.Bold("For the GM"))
	}
	reply := commands.Whisper(append(open, gms...)...)
	reply.AddMenu(menu)
	return reply
}

func explain(command *commands.Command, only string) commands.Reply {
	lines := []string{
		prose.Dotted(markup.Bold("/"+command.Name), command.Description, forWhom(command), only),
		"For example: " + markup.Code(command.Example),
	}
	for _, option := range command.Offered() {
		lines = append(lines, prose.Dotted(markup.Code(option.Name), option.Description, takes(option)))
	}
	return commands.Whisper(lines...)
}

func forWhom(command *commands.Command) string {
	return prose.If(command.Access == commands.GMs, "GM only")
}

// takes says what an option accepts, where its description does not.
func takes(option *commands.Option) string {
	var facts []string
	if option.Required {
		facts = append(facts, "required")
	}
	switch {
	case len(option.Choices) > 0:
		facts = append(facts, names.Or(option.Choices))
	case option.Type == commands.Flag:
		facts = append(facts, "true or false")
	case option.Type == commands.Number && option.Max < 1_000_000:
		facts = append(facts, fmt.Sprintf("%d to %d", option.Min, option.Max))
	}
	return strings.Join(facts, "; ")
}
