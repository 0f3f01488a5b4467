package character

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/sheetfile"
)

// maxPasted is all that Discord's forms hold.
const maxPasted = 4000

var (
	fileOption = &commands.Option{
		Name: "file", Description: "TOML, JSON, CSV or text; leave it out to paste into a form", Type: commands.File,
	}
	textOption = &commands.Option{Name: "text", Description: "A sheet as text: Hide 17, Spot: 15, STR 12", Max: maxPasted, Lines: true}
	nameOption = &commands.Option{
		Name: "name", Description: "The character's name, if the sheet has none or you want another", Max: maxPasted,
	}
	replaceOption = &commands.Option{
		Name: "replace", Description: "Overwrite your character of the same name without asking", Type: commands.Flag,
	}
	skipOption = &commands.Option{
		Name: "skip", Description: "Import even if some lines are not understood; they are listed", Type: commands.Flag,
	}
)

var importCommand = &commands.Command{
	Name: roster.ImportName, Description: "Bring in a character from a file or from pasted text",
	Example: "/character import file:priscus.toml",
	Options: []*commands.Option{fileOption, textOption, nameOption, replaceOption, skipOption, offerOption},
	Access:  commands.Players, Mode: commands.Edits, Run: commands.Once(offerOption, runImport, replaceOption),
}

type importData struct {
	Character string `json:"character"`
	// Imported is false while the question of replacing a sheet is open.
	Imported bool     `json:"imported"`
	Changes  []string `json:"changes,omitempty"`
	Notes    []string `json:"notes,omitempty"`
}

// runsOn marks the value of name: as the start of a whole sheet, as in "name: Bob, Hide 17".
var runsOn = regexp.MustCompile(`[,;].*\d`)

func runImport(c *commands.Context) (commands.Reply, error) {
	c.WithholdSecrets()
	source := sheetfile.Source{
		Content: []byte(c.Text(textOption)), Name: c.Text(nameOption), Fallback: cmp.Or(c.UserName, "Nameless"),
		Skip: c.Flag(skipOption, false),
	}
	switch file := c.Text(fileOption); {
	case file != "" && c.Has(textOption):
		return commands.Reply{}, refusal.Newf("Give either a file or text, not both.")
	case file != "":
		source.File, source.Content, source.Fallback = file, c.File(fileOption), strings.TrimSuffix(file, path.Ext(file))
	case runsOn.MatchString(source.Name):
		source.Content, source.Name = fmt.Appendf(source.Content, "\nName: %s", source.Name), ""
	case c.Has(textOption):
	case c.Has(replaceOption):
		return answerOffer(c)
	default:
		return commands.Reply{Form: pasteForm(c), Private: true}, nil
	}
	sheet, notes, err := sheetfile.Read(c.Game, source)
	if err != nil {
		return commands.Reply{}, err
	}
	if assumed := sheet.Assumptions(); len(assumed) > 0 {
		notes = append(notes, sheetfile.FirstFew(assumed))
	}
	banked := sheet.Core().Checks
	sheet.Core().Checks = nil
	if err := roster.CheckUnshared(c, sheet.Core().Name, roster.Names(roster.Enrolled(c))); err != nil {
		return commands.Reply{}, err
	}
	if key, taken := roster.Namesake(c, sheet.Core().Name); taken {
		if existing := roster.Load(c, key); c.Plays(existing) {
			if held := bankedBy(c, existing); banked != nil && (held == nil || describeBanked(held) != describeBanked(banked)) {
				notes = append(notes, "The checks stay as they are here. The GM gives more with /checks award.")
			}
			return replace(c, existing, sheet, notes, func([]string) bool { return c.Flag(replaceOption, false) })
		}
		return commands.Reply{}, refusal.Newf(
			"This campaign already has a character called %s. Add name: with another name.", sheet.Core().Name)
	}
	character, err := roster.Add(c, sheet, c.User)
	if err != nil {
		return commands.Reply{}, err
	}
	roster.Activate(c, character)
	brought := ""
	if banked != nil {
		brought, err = deposit(c, character, banked)
		if err != nil {
			return commands.Reply{}, err
		}
	}
	reply := commands.Whisper(
		fmt.Sprintf("%s is imported with %s, and is now your active character.",
			markup.Bold(character.Name()), prose.Count(len(sheet.Core().Skills), "skill")),
		brought, describeNotes(notes))
	reply.Data = commands.DataOf(importData{Character: character.Name(), Imported: true, Notes: notes})
	return reply.With(ShowButton(character)), nil
}

// describeNotes cleans what may quote any part of a file.
func describeNotes(notes []string) string { return markup.CleanLines(commands.Lines(notes...)) }

func pasteForm(c *commands.Context) *commands.Form {
	form := &commands.Form{Title: "Paste a character", Route: commands.To(roster.ImportName), Fields: []commands.FormField{
		{Option: textOption, Label: "The sheet: Hide 17, Spot: 15, STR 12", Required: true},
		{Option: nameOption, Label: "Name, if the sheet has none", Value: c.Text(nameOption)},
	}}
	if c.Flag(skipOption, false) {
		form.Route.Args = append(form.Route.Args, skipOption.IsSet())
	}
	return form
}
