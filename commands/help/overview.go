package help

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

// A group is a line of the overview.
type group struct {
	title    string
	families []string
}

// A family that no group names is listed in the last.
var groups = []group{
	{"Dice", []string{"roll", "odds", "call", "macro", "skill"}},
	{"Characters", []string{"character", "checks", "purse", "standing", "item"}},
	{"Fights", []string{"combat", "heal"}},
	{"Magic", []string{"cast", "magic", "spirit", "cult", "sorcery", "vessel", "shaman"}},
	{"Running the game", []string{"campaign", "session", "table", "quest"}},
	{"Look up, take back", []string{"rule", "log", "undo", "redo"}},
	{"More", nil},
}

func groupOf(family *commands.Family) int {
	if at := slices.IndexFunc(groups, func(g group) bool { return slices.Contains(g.families, family.Name) }); at >= 0 {
		return at
	}
	return len(groups) - 1
}

// grouped sorts families into the groups, in each group's order.
func grouped(families []*commands.Family) [][]*commands.Family {
	sorted := make([][]*commands.Family, len(groups))
	for _, family := range families {
		at := groupOf(family)
		sorted[at] = append(sorted[at], family)
	}
	for at, g := range groups {
		slices.SortStableFunc(sorted[at], func(a, b *commands.Family) int {
			return slices.Index(g.families, a.Name) - slices.Index(g.families, b.Name)
		})
	}
	return sorted
}

// overview names the families of the channel's game. The menu has their descriptions.
func overview(c *commands.Context) commands.Reply {
	lines, menu := []string{markup.Bold("Lawspeaker") + " keeps the rules, so that you can play.", firstSteps(c)}, topicMenu()
	for at, families := range grouped(c.Catalog.Families) {
		var listed []string
		for _, family := range families {
			if family.Name != helpName && len(commandsIn(c.Game, family)) > 0 {
				listed = append(listed, markup.Code("/"+family.Name))
				menu.Choices = append(menu.Choices, commands.Choice{Label: "/" + family.Name, Value: family.Name, Note: family.Description})
			}
		}
		if len(listed) > 0 {
			lines = append(lines, prose.Dotted(markup.Bold(groups[at].title), strings.Join(listed, " ")))
		}
	}
	reply := commands.Whisper(lines...)
	reply.AddMenu(menu)
	return reply
}

func firstSteps(c *commands.Context) string {
	switch {
	case c.Campaign == nil:
		return fmt.Sprintf("Dice work anywhere: %s. For a whole table, %s starts a campaign with a party.",
			markup.Code("/roll 2d6+3"), markup.Code("/campaign sample"))
	case c.IsGM():
		return fmt.Sprintf("You run %s. An evening goes %s, %s, %s, %s.", c.Campaign.Name,
			markup.Code("/session start"), markup.Code("/call for"), markup.Code("/combat start"), markup.Code("/session end"))
	default:
		return fmt.Sprintf("This channel plays %s. Get a character with %s or %s, then try %s.", c.Campaign.Name,
			markup.Code("/character claim"), markup.Code("/character new"), markup.Code("/roll ride"))
	}
}
