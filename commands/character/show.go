package character

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

const showName = "character show"

var showCommand = &commands.Command{
	Name: showName, Description: "See a sheet, in private",
	Example: "/character show", Options: []*commands.Option{Option},
	Access: commands.Players, Run: runShow,
}

func showButton(character *table.Character) commands.Button {
	return commands.Button{Label: "Sheet", Route: commands.To(showName, Ref(character))}
}

func runShow(c *commands.Context) (commands.Reply, error) {
	character, err := Chosen(c)
	if err != nil {
		return commands.Reply{}, err
	}
	reply := commands.Whisper(commands.Dotted(markup.Bold(character.Name()), describeOwner(character.Owner)), describeSheet(character.Sheet))
	reply.Data = commands.DataOf(character.Sheet)
	return reply, nil
}

func describeOwner(owner table.UserID) string {
	if owner == "" {
		return "unclaimed"
	}
	return markup.User(owner)
}

func describeSheet(sheet table.Sheet) string {
	basics := sheet.Core()
	var characteristics, details []string
	for _, key := range table.Characteristics {
		if level, given := basics.Characteristics[key]; given {
			characteristics = append(characteristics, fmt.Sprintf("%s %d", strings.ToUpper(string(key)), level))
		}
	}
	for _, field := range sheet.Details() {
		if field.Value != "" && field.Value != table.None {
			details = append(details, field.Name+": "+field.Value)
		}
	}
	return commands.Lines(commands.Dotted(characteristics...), commands.Dotted(details...), describeSkills(basics))
}

// describeSkills gives a line to each level, best first, which keeps a long list short on a phone.
func describeSkills(basics *table.Basics) string {
	byLevel := map[int][]string{}
	var levels []int
	for _, name := range basics.SkillNames() {
		level := basics.Skills[name]
		if byLevel[level] == nil {
			levels = append(levels, level)
		}
		byLevel[level] = append(byLevel[level], name)
	}
	slices.Sort(levels)
	var lines []string
	for _, level := range slices.Backward(levels) {
		lines = append(lines, markup.Boldf("%d", level)+" "+strings.Join(byLevel[level], ", "))
	}
	return commands.Lines(lines...)
}
