package help

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// Reference is docs/commands.md.
func Reference(catalog *commands.Catalog) string {
	var page strings.Builder
	page.WriteString("# Commands\n\nGenerated from the commands' declarations by `go test ./commands/all -run Current -update`.\n" +
		"A command serves both games unless it names one.\n\n| For | Commands |\n|---|---|\n")
	groups := groupsOf(catalog)
	var sorted []*commands.Family
	for _, group := range groups {
		sorted = append(sorted, group.families...)
		var links []string
		for _, family := range group.families {
			links = append(links, fmt.Sprintf("[/%s](#%[1]s)", family.Name))
		}
		fmt.Fprintf(&page, "| %s | %s |\n", group.title, strings.Join(links, ", "))
	}
	for _, family := range sorted {
		fmt.Fprintf(&page, "\n## /%s\n", family.Name)
		for _, command := range family.Commands {
			if command.Subcommand() != "" {
				fmt.Fprintf(&page, "\n### /%s\n", command.Name)
			}
			describeByGame(&page, catalog, command)
		}
	}
	return page.String()
}

func describeByGame(page *strings.Builder, catalog *commands.Catalog, command *commands.Command) {
	if first := command.In(catalog.Games[0]); first != nil &&
		!slices.ContainsFunc(catalog.Games, func(game table.Game) bool { return command.In(game) != first }) {
		describe(page, "", first)
		return
	}
	for _, game := range catalog.Games {
		if variant := command.In(game); variant != nil {
			describe(page, game.Title(), variant)
		}
	}
}

func describe(page *strings.Builder, game string, command *commands.Command) {
	description := prose.Dotted(command.Description, forWhom(command))
	if game != "" {
		description = "**" + game + ":** " + strings.TrimPrefix(description, game+": ")
	}
	fmt.Fprintf(page, "\n%s. Example: `%s`\n", description, command.Example)
	for i, option := range command.Offered() {
		if i == 0 {
			page.WriteString("\n| Option | Meaning | Takes |\n|---|---|---|\n")
		}
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", option.Name, option.Description, takes(option))
	}
}
