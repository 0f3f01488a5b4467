package character

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

var (
	fileOption    = &commands.Option{Name: "file", Description: "A character file in TOML", Type: commands.File, Required: true}
	replaceOption = &commands.Option{Name: "replace", Description: "Overwrite your character of the same name", Type: commands.Flag}
)

var importCommand = &commands.Command{
	Name: "character import", Description: "Bring in a character from a file",
	Example: "/character import file:priscus.toml",
	Options: []*commands.Option{fileOption, replaceOption},
	Access:  commands.Players, Mode: commands.Edits, Run: runImport,
}

func runImport(c *commands.Context) (commands.Reply, error) {
	sheet := c.Game.NewSheet()
	if err := sheetfile.Read(c.File(fileOption), sheet); err != nil {
		return commands.Reply{}, err
	}
	if key, taken := namesake(c, sheet.Core().Name); taken {
		if existing := Load(c, key); c.Controls(existing.Owner) {
			return replace(c, existing, sheet)
		}
	}
	character, err := Add(c, sheet, c.User)
	if err != nil {
		return commands.Reply{}, err
	}
	Activate(c, character)
	reply := commands.Whisper(
		fmt.Sprintf("%s is imported with %s, and is now your active character.",
			markup.Bold(character.Name()), markup.Count(len(sheet.Core().Skills), "skill")),
		commands.Lines(sheet.Assumptions()...))
	return reply.With(showButton(character)), nil
}

func replace(c *commands.Context, character *table.Character, sheet table.Sheet) (commands.Reply, error) {
	if !c.Flag(replaceOption, false) {
		return commands.Reply{}, refusal.Newf(
			"%s is already here. Add replace:true to overwrite that sheet, or change the name in the file.", character.Name())
	}
	before := table.Fields(character.Sheet)
	character.Sheet = sheet
	return saveEdit(c, character, before)
}
