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
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

// maxPasted is all that Discord's forms hold.
const maxPasted = 4000

var (
	fileOption = &commands.Option{
		Name: "file", Description: "Text, TOML, JSON, CSV, a workbook or a Foundry actor; leave it out to paste into a form",
		Type: commands.File, Max: sheetfile.MaxFile,
	}
	textOption = &commands.Option{
		Name: "text", Description: "A stat block, or a sheet as text: Hide 17, Spot: 15, STR 12",
		Max: maxPasted, Lines: true,
	}
	nameOption = &commands.Option{
		Name: "name", Description: "The character's name, if the sheet has none or you want another", Max: maxPasted,
	}
	replaceOption = &commands.Option{
		Name: "replace", Description: "Overwrite your character of the same name without asking", Type: commands.Flag,
	}
	skipOption = &commands.Option{
		Name: "skip", Description: "Import even if some lines are not understood; they are listed", Type: commands.Flag,
	}
	asOption = &commands.Option{
		Name: "as", Description: "For a GM: an NPC, or a creature to bring into fights", Choices: []string{asCharacter, asNPC, asCreature},
	}
)

// What an import can become.
const (
	asCharacter = "character"
	asNPC       = "npc"
	asCreature  = "creature"
)

var importCommand = &commands.Command{
	Name: roster.ImportName, Description: "Bring in a character, an NPC or a creature from a file or from pasted text",
	Example: "/character import file:priscus.toml",
	Options: []*commands.Option{
		fileOption, textOption, nameOption, replaceOption, skipOption, asOption, offerOption, answerOption, insteadOption,
	},
	Access: commands.Players, Mode: commands.Edits, Run: commands.Once(offerOption, runImport, replaceOption, answerOption),
}

type importData struct {
	Character string `json:"character"`
	// Imported is false while a question is open: about a line, or about replacing a sheet.
	Imported bool     `json:"imported"`
	Changes  []string `json:"changes,omitempty"`
	Notes    []string `json:"notes,omitempty"`
	Doubts   []string `json:"doubts,omitempty"`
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
	case c.Has(answerOption) || c.Has(insteadOption):
		return answerDoubt(c)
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
	source, err := sheetfile.Flatten(c.Game, source)
	if err != nil {
		return commands.Reply{}, err
	}
	return bringIn(c, Draft{Source: source, As: c.Text(asOption), Replace: c.Flag(replaceOption, false)})
}

// bringIn imports a source, or asks about the first of its lines that is in doubt.
func bringIn(c *commands.Context, draft Draft) (commands.Reply, error) {
	if cmp.Or(draft.As, asCharacter) != asCharacter && !c.IsGM() {
		return commands.Reply{}, refusal.Newf("Only a GM of %s can import an NPC or a creature.", c.Campaign.Name)
	}
	read, err := sheetfile.Import(c.Game, draft.Source)
	switch {
	case err != nil:
		return commands.Reply{}, err
	case len(read.Doubts) > 0:
		return askAbout(c, draft, read), nil
	case draft.As == asNPC:
		return importNPC(c, read)
	case draft.As == asCreature:
		return importCreature(c, read)
	default:
		return importCharacter(c, read.Sheet, withAssumptions(read), draft.Replace)
	}
}

func withAssumptions(read sheetfile.Imported) []string {
	return append(read.Notes, prose.Given(sheetfile.FirstFew(read.Sheet.Assumptions()))...)
}

func importCharacter(c *commands.Context, sheet table.Sheet, notes []string, replaces bool) (commands.Reply, error) {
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
			return replace(c, existing, sheet, notes, func([]string) bool { return replaces })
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
		describeRead(c, sheet), brought, describeNotes(notes))
	reply.Data = commands.DataOf(importData{Character: character.Name(), Imported: true, Notes: notes})
	return reply.With(ShowButton(character)), nil
}

// describeRead is what was understood. A file may hold what only the GM is to know, such as an unseen possessor.
func describeRead(c *commands.Context, sheet table.Sheet) string {
	defer conceal(c, sheet)(sheet)
	return roster.Describe(sheet)
}

// describeNotes cleans what may quote any part of a file.
func describeNotes(notes []string) string { return markup.CleanLines(commands.Lines(notes...)) }

func pasteForm(c *commands.Context) *commands.Form {
	form := &commands.Form{Title: "Paste a character", Route: commands.To(roster.ImportName), Fields: []commands.FormField{
		{Option: textOption, Label: "A stat block, or: Hide 17, Spot: 15, STR 12", Required: true},
		{Option: nameOption, Label: "Name, if the sheet has none", Value: c.Text(nameOption)},
	}}
	if c.Has(asOption) {
		form.Route.Args = append(form.Route.Args, asOption.Is(c.Text(asOption)))
	}
	if c.Flag(skipOption, false) {
		form.Route.Args = append(form.Route.Args, skipOption.IsSet())
	}
	return form
}
