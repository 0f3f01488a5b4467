package character

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const (
	showName = "character show"
	// longestShared is the longest detail that shares a line with others.
	longestShared = 24
)

var showCommand = &commands.Command{
	Name: showName, Description: "See a sheet, in private",
	Example: "/character show", Options: []*commands.Option{Option},
	Access: commands.Players, Run: runShow,
}

// ShowButton opens a sheet.
func ShowButton(character *table.Character) commands.Button {
	return commands.Button{Label: "Sheet", Route: commands.To(showName, Ref(character))}
}

func runShow(c *commands.Context) (commands.Reply, error) {
	character, err := chosenAny(c)
	if err != nil {
		return commands.Reply{}, err
	}
	excesses := describeExcesses(c, character)
	conceal(c, character.Sheet)
	heading := prose.Dotted(markup.Bold(character.Name()), describeStanding(character), describeWait(character))
	reply := commands.Whisper(heading, excesses, Describe(character.Sheet))
	reply.Data = dataOf(character.Sheet)
	if character.Waits() && c.IsGM() {
		reply = reply.With(approveButton(character))
	}
	if character.Retired {
		reply = reply.With(backButton(character))
	}
	return WithRevealButton(c, reply, character).With(exportButton(character)), nil
}

// dataOf is the sheet's file, with any vitals that the file leaves to be worked out.
func dataOf(sheet table.Sheet) commands.Data {
	hale, ok := sheet.(table.Hale)
	if !ok {
		return commands.DataOf(sheet)
	}
	return commands.DataOf(sheet).With(commands.DataOf(hale.Vitals()))
}

// Describe words a sheet. It puts first what changes in play, and the long lists last.
func Describe(sheet table.Sheet) string {
	basics := sheet.Core()
	sections := []table.Section{{Title: table.EffectsField, Lines: describeEffects(basics.Effects)}, {Title: "Skills", Lines: describeSkills(basics)}}
	if parted, ok := sheet.(table.Parted); ok {
		sections = append(sections, parted.Sections()...)
	}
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

func describeCharacteristics(sheet table.Sheet) string {
	var levels []string
	for _, key := range table.Characteristics {
		if level, given := sheet.Core().Characteristics[key]; given {
			short := string(key)
			if own, has := sheet.(table.Abbreviating); has {
				short = own.Abbreviation(key)
			}
			levels = append(levels, fmt.Sprintf("%s %d", strings.ToUpper(short), level))
		}
	}
	return prose.Dotted(levels...)
}

// describeDetails leaves out what is empty, or has a section of its own.
func describeDetails(sheet table.Sheet, sections []table.Section) []string {
	var short, long []string
	for _, field := range table.Details(sheet) {
		switch line := field.Name + ": " + field.Value; {
		case slices.Contains([]string{"", "0", table.None}, field.Value):
		case slices.ContainsFunc(sections, func(section table.Section) bool { return section.Title == field.Name && len(section.Lines) > 0 }):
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
