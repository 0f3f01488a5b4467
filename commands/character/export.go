package character

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/sheetfile"
)

const exportName = "character export"

var formatOption = &commands.Option{
	Name: "format", Description: "TOML unless you say otherwise; CSV is for a spreadsheet",
	Choices: []string{string(sheetfile.TOML), string(sheetfile.JSON), string(sheetfile.CSV)},
}

var exportCommand = &commands.Command{
	Name: exportName, Description: "Get a sheet as a file that imports again",
	Example: "/character export format:csv", Options: []*commands.Option{enrolledOption, formatOption},
	Access: commands.Players, Run: runExport,
}

func runExport(c *commands.Context) (commands.Reply, error) {
	character, format, err := chosenExport(c)
	if err != nil {
		return commands.Reply{}, err
	}
	conceal(c, character.Sheet)
	character.Sheet.Core().Checks = bankedBy(c, character)
	file, err := sheetfile.Write(c.Game, character.Sheet, format)
	if err != nil {
		return commands.Reply{}, err
	}
	reply := commands.Whisper("Here is " + markup.Bold(character.Name()) + ". " +
		markup.Code("/character import") + " reads this file back.")
	reply.Files = []commands.Attachment{commands.Attach(character.Name(), string(format), file)}
	reply.Data = commands.DataOf(character.Sheet)
	return reply, nil
}

// chosenExport takes "/character export csv" for a format, unless someone has that name.
func chosenExport(c *commands.Context) (*table.Character, sheetfile.Format, error) {
	if format, ok := names.Exact(c.Text(roster.Option), formatOption.Choices); ok && !c.Has(formatOption) {
		if _, taken := roster.Namesake(c, format); !taken {
			character, err := roster.ByDefault(c)
			return character, sheetfile.Format(format), err
		}
	}
	character, err := roster.ChosenAny(c)
	return character, cmp.Or(sheetfile.Format(c.Text(formatOption)), sheetfile.TOML), err
}
