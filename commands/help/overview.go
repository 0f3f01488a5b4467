package help

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/lookup"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

// groupsOf sorts the catalog's families into its groups, in each group's order. One that no group names is listed last.
func groupsOf(catalog *commands.Catalog) (groups []group) {
	left := slices.Clone(catalog.Families)
	for _, declared := range catalog.Help {
		g := group{title: declared.Title}
		for _, name := range declared.Families {
			if at := slices.IndexFunc(left, func(family *commands.Family) bool { return family.Name == name }); at >= 0 {
				g.families = append(g.families, left[at])
				left = slices.Delete(left, at, at+1)
			}
		}
		groups = append(groups, g)
	}
	return append(groups, group{title: "More", families: left})
}

type group struct {
	title    string
	families []*commands.Family
}

// overview names the families of the channel's game. The menu has their descriptions.
func overview(c *commands.Context) commands.Reply {
	lines, menu := []string{markup.Bold("Lawspeaker") + " keeps the rules, so that you can play.", firstSteps(c)}, lookup.HelpMenu(nil)
	for _, group := range groupsOf(c.Catalog) {
		var listed []string
		for _, family := range group.families {
			if family.Name != lookup.HelpName && len(commandsIn(c.Game, family)) > 0 {
				listed = append(listed, markup.Code("/"+family.Name))
				menu.Choices = append(menu.Choices, commands.Choice{Label: "/" + family.Name, Value: family.Name, Note: family.Description})
			}
		}
		if len(listed) > 0 {
			lines = append(lines, prose.Dotted(markup.Bold(group.title), strings.Join(listed, " ")))
		}
	}
	reply := commands.Whisper(lines...)
	reply.SpreadMenu(menu)
	return reply
}

func firstSteps(c *commands.Context) string {
	switch {
	case c.Campaign == nil:
		return fmt.Sprintf("Dice work anywhere: %s. For a whole table, %s starts a campaign with a party.",
			markup.Code("/roll 2d6+3"), markup.Code("/campaign sample"))
	case c.IsGM():
		return fmt.Sprintf("You run %s. All of it is on your panel, %s. You can also ask: %s.", c.Campaign.Name,
			markup.Code("/play"), markup.Code("/help how do I start a fight"))
	default:
		return fmt.Sprintf("This channel plays %s. %s gets you a character, and has all that you can do. You can also ask: %s.",
			c.Campaign.Name, markup.Code("/play"), markup.Code("/help how do I spend my checks"))
	}
}
