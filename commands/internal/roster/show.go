package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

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
		uses := ""
		if effect.Uses > 0 {
			uses = prose.Count(effect.Uses, "use") + " left"
		}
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
