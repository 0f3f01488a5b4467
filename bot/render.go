package bot

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// Discord's limits on a message's parts.
const (
	maxRows       = 5
	buttonsPerRow = 5
	maxLabel      = 80
	maxChoice     = 100
	maxPrompt     = 150
	maxPings      = 100
	maxFormText   = 45
	maxFormInput  = 4000
)

// A page is one message. It is always whole, since an edit keeps whatever it leaves out.
type page struct {
	Content         string                 `json:"content"`
	Components      []component            `json:"components"`
	AllowedMentions allowedMentions        `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce           string                 `json:"nonce,omitempty"`
	EnforceNonce    bool                   `json:"enforce_nonce,omitempty"`
	Attachments     []upload               `json:"attachments,omitempty"`
}

type allowedMentions struct {
	// Parse is always empty, so that only Users can be notified.
	Parse [0]string      `json:"parse"`
	Users []table.UserID `json:"users,omitempty"`
}

// A component is a row, a button, a menu or a form's input.
type component struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []component             `json:"components,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []menuChoice            `json:"options,omitempty"`
	MaxValues   int                     `json:"max_values,omitempty"`
	Value       string                  `json:"value,omitempty"`
	MaxLength   int                     `json:"max_length,omitempty"`
	Required    *bool                   `json:"required,omitempty"`
}

type menuChoice struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
}

// render lays a message out on pages, with its controls on the last. One that needs more than three becomes a summary and a file.
func render(message commands.Message, private bool) []page {
	pages := layOut(message, private)
	if len(pages) > maxPages {
		return layOut(summarize(message), private)
	}
	return pages
}

func layOut(message commands.Message, private bool) []page {
	message.Text, message.Buttons = message.AllText(), message.AllButtons()
	// A link in a note should not unfold into a preview.
	blank := page{Components: []component{}, Flags: discordgo.MessageFlagsSuppressEmbeds}
	for _, user := range message.Ping {
		// An imported campaign can name users of the terminal.
		if isID(string(user)) && len(blank.AllowedMentions.Users) < maxPings {
			blank.AllowedMentions.Users = append(blank.AllowedMentions.Users, user)
		}
	}
	if private {
		blank.Flags |= discordgo.MessageFlagsEphemeral
	}
	var pages []page
	for _, content := range paginate(message.Text, maxContent) {
		pages = append(pages, blank)
		pages[len(pages)-1].Content = content
	}
	pages[len(pages)-1].Attachments = uploadsOf(message.Files)
	for rows := range slices.Chunk(rowsOf(message), maxRows) {
		if len(pages[len(pages)-1].Components) > 0 {
			pages = append(pages, blank)
		}
		pages[len(pages)-1].Components = rows
	}
	return pages
}

// renderTracker keeps to one page, and says where the rest is.
func renderTracker(message commands.Message) page {
	const more = "\n… and more: see `/combat status`"
	first := layOut(message, false)[0]
	if contents := paginate(message.Text, maxContent-width(more)); len(contents) > 1 {
		first.Content, first.Components = contents[0]+more, rowsOf(message)
	}
	return first
}

// asEdit leaves out the flags, since a message's visibility is fixed when it is made.
func (p page) asEdit() page {
	p.Flags = 0
	return p
}

func (p page) once(nonce string) page {
	p.Nonce, p.EnforceNonce = nonce, true
	return p
}

func row(components ...component) component {
	return component{Type: discordgo.ActionsRowComponent, Components: components}
}

func rowsOf(message commands.Message) []component {
	var rows []component
	for _, menu := range message.Menus {
		rendered := component{
			Type: discordgo.SelectMenuComponent, CustomID: menu.Route.Encode(),
			Placeholder: clip(menu.Prompt, maxPrompt), MaxValues: menu.Most,
		}
		for _, each := range menu.Choices {
			rendered.Options = append(rendered.Options, menuChoice{
				Label: clip(each.Label, maxChoice), Value: clip(each.Value, maxChoice), Description: clip(each.Note, maxChoice),
			})
		}
		rows = append(rows, row(rendered))
	}
	for buttons := range slices.Chunk(message.Buttons, buttonsPerRow) {
		var rendered []component
		for _, button := range buttons {
			style := discordgo.SecondaryButton
			if button.Main {
				style = discordgo.PrimaryButton
			}
			rendered = append(rendered, component{
				Type: discordgo.ButtonComponent, CustomID: button.Route.Encode(), Label: clip(button.Label, maxLabel), Style: int(style),
			})
		}
		rows = append(rows, row(rendered...))
	}
	return rows
}

type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

// renderForm uses rows of text inputs, the only kind of form that discordgo v0.28.1 can decode.
func renderForm(form *commands.Form) modal {
	rendered := modal{CustomID: form.Route.Encode(), Title: clip(form.Title, maxFormText)}
	for _, field := range form.Fields {
		style := discordgo.TextInputShort
		if field.Option.Lines {
			style = discordgo.TextInputParagraph
		}
		input := component{
			Type: discordgo.TextInputComponent, CustomID: field.Option.Name, Label: clip(field.Label, maxFormText), Style: int(style),
			Value: field.Value, Required: &field.Required,
		}
		if field.Option.Type == commands.Text {
			input.MaxLength = min(field.Option.MaxLength(), maxFormInput)
		}
		rendered.Components = append(rendered.Components, row(input))
	}
	return rendered
}
