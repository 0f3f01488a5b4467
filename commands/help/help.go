// Package help is /help, and the command reference that comes from the same declarations.
package help

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table/names"
)

const helpName = "help"

var topicOption = &commands.Option{
	Name: "command", Description: "A command to explain",
	Suggest: commands.Among(func(c *commands.Context) []string { return slices.Concat(topics(c.Catalog)) }),
}

// Family is /help.
var Family = commands.Single(&commands.Command{
	Name: helpName, Description: "Learn the commands", Example: "/help command:roll",
	Options: []*commands.Option{topicOption}, Run: run,
})

func topics(catalog *commands.Catalog) (families, subcommands []string) {
	for _, family := range catalog.Families {
		families = append(families, family.Name)
		for _, command := range family.Commands {
			if command.Subcommand() != "" {
				subcommands = append(subcommands, command.Name)
			}
		}
	}
	return families, subcommands
}

func run(c *commands.Context) (commands.Reply, error) {
	families, subcommands := topics(c.Catalog)
	if !c.Has(topicOption) {
		return overview(c), nil
	}
	name, err := names.Match("command", c.Text(topicOption), families, subcommands)
	if err != nil {
		return commands.Reply{}, err
	}
	if command := c.Catalog.Command(name); command != nil {
		return explain(command), nil
	}
	var lines []string
	menu := topicMenu()
	for _, command := range c.Catalog.Families[slices.Index(families, name)].Commands {
		lines = append(lines, commands.Dotted(markup.Code("/"+command.Name), command.Description, forWhom(command)))
		menu.Choices = append(menu.Choices, commands.Choice{Label: "/" + command.Name, Value: command.Name})
	}
	reply := commands.Whisper(lines...)
	reply.AddMenu(menu)
	return reply, nil
}

func topicMenu() commands.Menu {
	return commands.Menu{Prompt: "Explain a command", Route: commands.To(helpName, topicOption.Is(""))}
}

func overview(c *commands.Context) commands.Reply {
	start := fmt.Sprintf("Dice work anywhere: %s. For a whole table, %s starts a campaign with a party.",
		markup.Code("/roll 2d6+3"), markup.Code("/campaign sample"))
	if c.Campaign != nil {
		start = fmt.Sprintf("This channel plays %s. Get a character with %s, then try %s.",
			c.Campaign.Name, markup.Code("/character claim"), markup.Code("/roll ride"))
	}
	lines, menu := []string{markup.Bold("Lawspeaker") + " keeps the rules, so that you can play. " + start}, topicMenu()
	for _, family := range c.Catalog.Families {
		lines = append(lines, commands.Dotted(markup.Code("/"+family.Name), family.Description))
		menu.Choices = append(menu.Choices, commands.Choice{Label: "/" + family.Name, Value: family.Name})
	}
	reply := commands.Whisper(lines...)
	reply.AddMenu(menu)
	return reply
}

func explain(command *commands.Command) commands.Reply {
	lines := []string{commands.Dotted(markup.Bold("/"+command.Name), command.Description, forWhom(command))}
	for _, option := range command.Offered() {
		lines = append(lines, commands.Dotted(markup.Code(option.Name), option.Description, takes(option)))
	}
	return commands.Whisper(append(lines, "For example: "+markup.Code(command.Example))...)
}

func forWhom(command *commands.Command) string {
	if command.Access == commands.GMs {
		return "GM only"
	}
	return ""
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
