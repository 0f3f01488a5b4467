package bot

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
	"lawspeaker/rules/table/names"
)

// Discord's limits on a form.
const (
	maxFormText   = 45
	maxFormNote   = 100
	maxFormInput  = 4000
	maxCheckboxes = 10
)

type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

// A defaultValue is a member or a role that is chosen from the start.
type defaultValue struct {
	ID   string `json:"id"`
	Type string `json:"type"`
}

var yesOrNo = []commands.Choice{{Label: "Yes", Value: "true"}, {Label: "No", Value: "false"}}

func renderForm(form *commands.Form) modal {
	rendered := modal{CustomID: form.Route.Encode(), Title: clip(form.Title, maxFormText)}
	for _, field := range form.Fields {
		rendered.Components = append(rendered.Components, renderField(field))
	}
	return rendered
}

func renderField(field commands.FormField) component {
	input := inputFor(field)
	input.CustomID = field.Option.Name
	if input.Type != checkboxComponent {
		input.Required = &field.Required
	}
	return component{Type: labelComponent, Label: clip(field.Label, maxFormText), Description: clip(field.Note, maxFormNote), Input: &input}
}

func inputFor(field commands.FormField) component {
	switch kind := field.Option.Type; {
	case len(field.Choices) > 0:
		return choosingInput(field)
	case kind == commands.Flag && field.Value == "" && !field.Required:
		// A check box cannot be left unanswered, and so would turn off a setting that its user did not touch.
		radio := component{Type: radioGroupComponent}
		radio.offer(yesOrNo)
		return radio
	case kind == commands.Flag:
		return component{Type: checkboxComponent, Default: field.Value == "true"}
	case kind == commands.User:
		return component{Type: discordgo.UserSelectMenuComponent, DefaultValues: defaultOf(field.Value, "user")}
	case kind == commands.Role:
		return component{Type: discordgo.RoleSelectMenuComponent, DefaultValues: defaultOf(field.Value, "role")}
	case kind == commands.File:
		return component{Type: fileUploadComponent}
	default:
		return typingInput(field)
	}
}

func choosingInput(field commands.FormField) component {
	input := component{Type: discordgo.SelectMenuComponent, MaxValues: field.Most}
	if field.Most > 1 && len(field.Choices) <= maxCheckboxes {
		input.Type = checkboxGroupComponent
	}
	choices := slices.Clone(field.Choices)
	if field.Value != "" {
		for at, each := range choices {
			choices[at].Chosen = each.Value == field.Value || slices.Contains(names.Split(field.Value), each.Value)
		}
	}
	input.offer(choices)
	return input
}

func defaultOf(id, kind string) []defaultValue {
	if !isID(id) {
		return nil
	}
	return []defaultValue{{ID: id, Type: kind}}
}

func typingInput(field commands.FormField) component {
	input := component{Type: discordgo.TextInputComponent, Style: int(discordgo.TextInputShort), Value: field.Value}
	if field.Option.Lines {
		input.Style = int(discordgo.TextInputParagraph)
	}
	if field.Option.Type == commands.Text {
		// Discord may count an emoji as two, and must still take what the field begins with.
		input.MaxLength = min(max(field.Option.MaxLength(), width(field.Value)), maxFormInput)
	}
	return input
}

// A formPart is a label of a submitted form, or the input inside one. A form from before an upgrade has rows instead.
type formPart struct {
	CustomID   string     `json:"custom_id"`
	Value      scalar     `json:"value"`
	Values     []string   `json:"values"`
	Input      *formPart  `json:"component"`
	Components []formPart `json:"components"`
}

func answersIn(parts []formPart) (answers []commands.Arg) {
	for _, part := range parts {
		switch {
		case part.Input != nil:
			answers = append(answers, answersIn([]formPart{*part.Input})...)
		case part.CustomID != "":
			answers = append(answers, commands.Arg{Name: part.CustomID, Value: string(part.Value) + strings.Join(part.Values, ", ")})
		default:
			answers = append(answers, answersIn(part.Components)...)
		}
	}
	return answers
}
