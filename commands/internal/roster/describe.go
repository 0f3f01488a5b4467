package roster

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

// longestShared is the longest detail that shares a line with others.
const longestShared = 24

// Describe words a sheet. It puts first what changes in play, and the long lists last.
func Describe(sheet table.Sheet) string {
	basics := sheet.Core()
	sections := []table.Section{
		{Title: table.EffectsField, Lines: describeEffects(basics.Effects)}, {Title: "Skills", Lines: describeSkills(basics)},
	}
	sections = append(sections, table.Sections(sheet)...)
	var lines []string
	if basics.Down {
		lines = append(lines, markup.Bold("Down")+" until the episode ends")
	}
	lines = slices.Concat(lines, []string{describeCharacteristics(sheet)}, describeDetails(sheet, sections))
	for _, section := range sections {
		lines = append(lines, commands.Block(section.Title, section.Lines))
	}
	return commands.Lines(lines...)
}
