package character

import (
	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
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

func exportButton(character *table.Character) commands.Button {
	return commands.Button{Label: "Export", Route: commands.To(exportName, Ref(character))}
}

func runExport(c *commands.Context) (commands.Reply, error) {
	character, err := chosenAny(c)
	if err != nil {
		return commands.Reply{}, err
	}
	conceal(c, character.Sheet)
	format := sheetfile.TOML
	if c.Has(formatOption) {
		format = sheetfile.Format(c.Text(formatOption))
	}
	file, err := sheetfile.Write(c.Game, character.Sheet, format)
	if err != nil {
		return commands.Reply{}, err
	}
	reply := commands.Whisper("Here is " + markup.Bold(character.Name()) + ". " + markup.Code("/character import") + " reads this file back.")
	reply.Files = []commands.Attachment{commands.Attach(character.Name(), string(format), file)}
	reply.Data = commands.DataOf(character.Sheet)
	return reply, nil
}
