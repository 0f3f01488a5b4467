package creation

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
)

// A card is a draft as its player sees it: the whole sheet, with one page of controls.
type card struct {
	drafting.Controls
	c        *commands.Context
	progress *progress
	draft    *creation.Draft
}

func (p *progress) card(c *commands.Context, draft *creation.Draft) card {
	return card{Controls: drafting.Controls{Serial: p.Serial, Name: p.Choices.Name}, c: c, progress: p, draft: draft}
}

type draftData struct {
	Archetype string       `json:"archetype"`
	Secondary string       `json:"secondary,omitempty"`
	Points    int          `json:"points,omitempty"`
	Sheet     *sheet.Sheet `json:"sheet"`
}

func (k card) show(note string) commands.Reply {
	page := drafting.Page(k.c.Text(drafting.PageOption))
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
