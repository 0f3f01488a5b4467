package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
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
	down := prose.If(basics.Down, markup.Bold("Down")+" until the episode ends")
	lines := append([]string{down, describeCharacteristics(sheet)}, describeDetails(sheet, sections)...)
	for _, section := range sections {
		lines = append(lines, commands.Block(section.Title, section.Lines))
	}
	return commands.Lines(lines...)
}

func describeCharacteristics(sheet table.Sheet) string {
	var levels []string
	for _, key := range table.CharacteristicsOf(sheet).Keys {
		if level, given := sheet.Core().Characteristics[key]; given {
			short := cmp.Or(sheet.SheetFeatures().Abbreviations[key], string(key))
			levels = append(levels, fmt.Sprintf("%s %d", strings.ToUpper(short), level))
		}
	}
	return prose.Dotted(levels...)
}

// describeDetails leaves out what is empty, or has a section of its own.
func describeDetails(sheet table.Sheet, sections []table.Section) []string {
	var short, long []string
	for _, field := range table.Details(sheet) {
		isItsSection := func(section table.Section) bool { return section.Title == field.Name && len(section.Lines) > 0 }
		switch line := field.Name + ": " + field.Value; {
		case slices.Contains([]string{"", "0", table.None}, field.Value):
		case slices.ContainsFunc(sections, isItsSection):
		case field.List || len(line) > longestShared:
			long = append(long, line)
		default:
			short = append(short, line)
		}
	}
	return append([]string{prose.Dotted(short...)}, long...)
}

func describeEffects(effects table.Effects) (lines []string) {
	for _, effect := range effects {
		uses := prose.If(effect.Uses > 0, prose.Count(effect.Uses, "use")+" left")
		lines = append(lines, prose.Dotted(effect.Name, effect.Until.String(), uses, effect.Note))
	}
	return lines
}

// describeSkills gives a line to each level, best first, which keeps a long list short on a phone.
func describeSkills(basics *table.Basics) (lines []string) {
	byLevel := map[int][]string{}
	for _, name := range basics.SkillNames() {
		byLevel[basics.Skills[name]] = append(byLevel[basics.Skills[name]], name)
	}
	for _, level := range slices.Backward(slices.Sorted(maps.Keys(byLevel))) {
		lines = append(lines, markup.Boldf("%d", level)+" "+strings.Join(byLevel[level], ", "))
	}
	return lines
}
