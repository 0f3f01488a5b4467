package help

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
)

// Reference is docs/commands.md.
func Reference(catalog *commands.Catalog) string {
	var page strings.Builder
	page.WriteString("# Commands\n\nGenerated from the commands' declarations by `go test ./cmd/lawspeaker -run Reference -update`.\n")
	for _, command := range catalog.Commands() {
		fmt.Fprintf(&page, "\n## /%s\n\n%s. Example: `%s`\n", command.Name, commands.Dotted(command.Description, forWhom(command)), command.Example)
		for i, option := range command.Offered() {
			if i == 0 {
				page.WriteString("\n| Option | Meaning | Takes |\n|---|---|---|\n")
			}
			fmt.Fprintf(&page, "| `%s` | %s | %s |\n", option.Name, option.Description, takes(option))
		}
	}
	return page.String()
}
