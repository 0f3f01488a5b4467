package creation

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// A card is a draft as its player sees it: the whole sheet, with one page of controls.
type card struct {
	c        *commands.Context
	progress *progress
	draft    *creation.Draft
}

type draftData struct {
	Archetype string       `json:"archetype"`
	Secondary string       `json:"secondary,omitempty"`
	Points    int          `json:"points,omitempty"`
	Sheet     *sheet.Sheet `json:"sheet"`
}

func (k card) show(note string) commands.Reply {
	page := page(k.c.Text(pageOption))
	if form := k.form(page); form != nil {
		return commands.Reply{Form: form, Private: true}
	}
	controls, advice := k.controls(page)
	reply := commands.Whisper(note,
		prose.Dotted(markup.Bold(cmp.Or(k.progress.Choices.Name, "Your draft")), k.basis()), roster.Describe(k.draft.Sheet), advice)
	reply.Buttons = controls.Buttons
	for _, menu := range controls.Menus {
		reply.AddMenu(menu)
	}
	reply.Data = commands.DataOf(draftData{
		Archetype: strings.ToLower(k.draft.Primary.Name), Secondary: strings.ToLower(k.draft.Secondary.Name),
		Points: k.draft.Budget.Points, Sheet: k.draft.Sheet,
	})
	return reply
}

// basis gives what the rest of the table may know: how the character was made, and with what dice.
func (k card) basis() string {
	skills, points := "", "characteristics rolled"
	switch benchmark := k.progress.Choices.Benchmark; {
	case benchmark != nil:
		skills = "benchmarked against " + benchmark.Name
	case !k.draft.IsPeasant():
		skills = string(allowedLevel(k.c, k.progress.Level)) + " level"
	}
	if k.draft.Budget.Points > 0 {
		faces := k.progress.Luck.Faces
		points = fmt.Sprintf("%d points (2d6: %d, %d)", k.draft.Budget.Points, faces[0], faces[1])
	}
	return prose.Dotted(concept(k.draft), skills, points)
}

func (k card) route(args ...commands.Arg) commands.Route {
	return commands.To(roster.NewName, append([]commands.Arg{serialOption.IsNumber(k.progress.Serial)}, args...)...)
}

func (k card) button(label string, to page) commands.Button {
	return commands.Button{Label: label, Route: k.route(to.arg())}
}

// menu sets an option, and stays on its page.
func (k card) menu(on page, option *commands.Option, prompt string, choices ...commands.Choice) commands.Menu {
	return commands.Menu{Prompt: prompt, Route: k.route(on.arg(), option.Is("")), Choices: choices}
}

// several is a menu for a selection. It is empty, and so left out, where the character has none to make.
func (k card) several(on page, option *commands.Option, prompt string, selection creation.Selection) commands.Menu {
	menu := k.menu(on, option, prompt, offerNames("%s", selection.Offered)...)
	menu.Most = selection.Max
	return menu
}

// written fills a form's field with a selection. One that might not fit is left blank, so that sending the form keeps it whole.
func written(selection creation.Selection) string {
	return prose.If(len(selection.Taken) <= commands.MaxChoices, strings.Join(selection.Taken, ", "))
}

// offer words a menu's choices. The label's format keeps them apart from those of the page's other menus.
func offer[T table.Shelved](label string, entries []T) (choices []commands.Choice) {
	for _, each := range entries {
		entry := each.Heading()
		choices = append(choices, commands.Choice{Label: fmt.Sprintf(label, entry.Name), Value: entry.Name, Note: entry.Summary})
	}
	return choices
}

func offerNames(label string, all []string) []commands.Choice {
	entries := make([]table.Entry, len(all))
	for at, name := range all {
		entries[at].Name = name
	}
	return offer(label, entries)
}

func orNone(label string, choices []commands.Choice) []commands.Choice {
	return append([]commands.Choice{{Label: label, Value: table.None}}, choices...)
}
