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

// A Tab is a part of a sheet that fits a phone.
type Tab string

// The tabs.
const (
	Figures Tab = "Figures"
	Skills  Tab = "Skills"
	Magic   Tab = "Magic"
	Notes   Tab = "Notes"
)

// Tabs are in the order in which they are offered.
var Tabs = []Tab{Figures, Skills, Magic, Notes}

func (t Tab) String() string { return string(t) }

// Describe words a whole sheet, for a message that has no card for its personal lines.
func Describe(sheet table.Sheet) string {
	return commands.Lines(describePerson(sheet.Core()), DescribeTabs(sheet, Tabs...))
}

// DescribeTabs puts first what changes in play, and the long lists last. It is empty if the sheet has nothing for those tabs.
func DescribeTabs(sheet table.Sheet, tabs ...Tab) string {
	basics := sheet.Core()
	shows := func(isMagic bool) bool {
		if isMagic {
			return slices.Contains(tabs, Magic)
		}
		return slices.Contains(tabs, Figures)
	}
	var lines []string
	var sections []table.Section
	if slices.Contains(tabs, Figures) {
		lines = append(lines, prose.If(basics.Down, markup.Bold("Down")+" until the episode ends"), describeCharacteristics(sheet))
		sections = append(sections, table.Section{Title: table.EffectsField, Lines: describeEffects(basics.Effects)})
	}
	if slices.Contains(tabs, Skills) {
		sections = append(sections, table.Section{Title: Skills.String(), Lines: describeSkills(basics)})
	}
	sections = append(sections, table.Filter(table.Sections(sheet), func(section table.Section) bool { return shows(section.Magic) })...)
	if slices.Contains(tabs, Notes) {
		sections = append(sections, table.Section{Title: table.NotesField, Lines: prose.Given(basics.Notes)})
	}
	details := table.Filter(sheet.Details(), func(field table.Field) bool { return shows(field.Magic) })
	lines = append(lines, describeDetails(details, sections)...)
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
func describeDetails(details []table.Field, sections []table.Section) []string {
	var short, long []string
	for _, field := range details {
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
