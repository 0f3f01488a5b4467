package drafting

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/selection"
)

// A Page is one set of a draft's controls, or a form.
type Page string

// The pages that every game has.
const (
	MainPage            Page = "main"
	SkillsPage          Page = "skills"
	ArmsPage            Page = "arms"
	MagicPage           Page = "magic"
	NameForm            Page = "name"
	FinishForm          Page = "finish"
	CharacteristicsForm Page = "characteristics"
	SkillsForm          Page = "typed skills"
	MagicForm           Page = "typed magic"
)

func (p Page) Arg() commands.Arg { return PageOption.Is(string(p)) }

// Controls makes those of one draft.
type Controls struct {
	Serial int64
	// Name is empty until the player has given one.
	Name string
}

func (k Controls) Route(args ...commands.Arg) commands.Route {
	return commands.To(roster.NewName, append([]commands.Arg{SerialOption.IsNumber(k.Serial)}, args...)...)
}

func (k Controls) Button(label string, to Page) commands.Button {
	return commands.Button{Label: label, Route: k.Route(to.Arg())}
}

// FinishButton asks for a name first, if there is none.
func (k Controls) FinishButton() commands.Button {
	done := k.Button("Finish", FinishForm)
	if k.Name != "" {
		done.Route = k.Route(ActionOption.Is(Finish))
	}
	done.Main = true
	return done
}

// PageButtons lead from the main page to the others.
func (k Controls) PageButtons() []commands.Button {
	return []commands.Button{
		k.Button("Skills", SkillsPage), k.Button("Arms", ArmsPage), k.Button("Magic", MagicPage),
		{Label: "Abandon", Route: k.Route(ActionOption.Is(Abandon)), Grave: true},
	}
}

// AskName is the NameForm or the FinishForm.
func (k Controls) AskName(c *commands.Context, asked Page) *commands.Form {
	form := &commands.Form{Title: "Name your character", Route: k.Route(), Fields: []commands.FormField{
		{Option: NameOption, Label: "Name", Value: cmp.Or(k.Name, FreeName(c, c.UserName)), Required: true},
	}}
	if asked == FinishForm {
		form.Route = k.Route(ActionOption.Is(Finish))
	}
	return form
}

// Menu sets an option, and stays on its page.
func (k Controls) Menu(on Page, option *commands.Option, prompt string, choices ...commands.Choice) commands.Menu {
	return commands.Menu{Prompt: prompt, Route: k.Route(on.Arg(), option.Is("")), Choices: choices}
}

// Several is a menu for a selection. It is empty, and so left out, where the character has none to make.
func (k Controls) Several(on Page, option *commands.Option, prompt string, among selection.Selection) commands.Menu {
	menu := k.Menu(on, option, prompt, OfferNames("%s", among.Offered)...)
	menu.Most = among.Max
	return menu
}

// Written fills a form's field with a selection. One that might not fit is left blank, so that sending the form keeps it whole.
func Written(chosen selection.Selection) string {
	return prose.If(len(chosen.Taken) <= commands.MaxChoices, strings.Join(chosen.Taken, ", "))
}

// Offer words a menu's choices. The label's format keeps them apart from those of the page's other menus.
func Offer[T table.Shelved](label string, entries []T) (choices []commands.Choice) {
	for _, each := range entries {
		entry := each.Heading()
		choices = append(choices, commands.Choice{Label: fmt.Sprintf(label, entry.Name), Value: entry.Name, Note: entry.Summary})
	}
	return choices
}

func OfferNames(label string, all []string) []commands.Choice {
	entries := make([]table.Entry, len(all))
	for at, name := range all {
		entries[at].Name = name
	}
	return Offer(label, entries)
}

func OrNone(label string, choices []commands.Choice) []commands.Choice {
	return append([]commands.Choice{{Label: label, Value: table.None}}, choices...)
}
