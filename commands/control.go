package commands

import (
	"fmt"

	"lawspeaker/rules/table"
)

// Limits on controls.
const (
	MaxChoices = 25
	MaxFields  = 5
	// maxSpread is how many menus one long list may take.
	maxSpread = 5
)

// A Button runs a command.
type Button struct {
	Label string `json:"label"`
	Route Route  `json:"route"`
	// Main marks the likely next step.
	Main bool `json:"main,omitempty"`
	// Grave marks what ends or destroys something.
	Grave bool `json:"grave,omitempty"`
}

// A Menu runs a command with what is picked as the last arg of its route.
type Menu struct {
	Prompt  string   `json:"prompt"`
	Route   Route    `json:"route"`
	Choices []Choice `json:"choices"`
	// Most is how many can be picked at once, if more than one.
	Most int `json:"most,omitempty"`
	// OfMembers is set, and Choices empty, if it offers the server's members.
	OfMembers bool `json:"of_members,omitempty"`
}

// A Choice is one entry of a menu.
type Choice struct {
	Label string `json:"label"`
	Value string `json:"value"`
	Note  string `json:"note,omitempty"`
	// Chosen shows it as picked already.
	Chosen bool `json:"chosen,omitempty"`
}

// ChoicesOf offers some values under their own names.
func ChoicesOf(values []string) (choices []Choice) {
	for _, value := range values {
		choices = append(choices, Choice{Label: value, Value: value})
	}
	return choices
}

// A Form runs a command with what is typed into it as further args.
type Form struct {
	Title  string
	Route  Route
	Fields []FormField
}

// A FormField asks for one option: with a menu if it has choices, and otherwise as the option's type suits.
type FormField struct {
	Option *Option
	// Note says more than the label can.
	Label, Note string
	// Value is what it holds to begin with.
	Value    string
	Required bool
	Choices  []Choice
	// Most is how many of the choices can be picked at once, if more than one.
	Most int
}

func fitting(buttons []Button) []Button {
	return table.Filter(buttons, func(button Button) bool { return button.Route.Fits() })
}

// With adds buttons. Discord would refuse the whole message for one whose route does not fit, so that one is put in words.
func (r Reply) With(buttons ...Button) Reply {
	for _, button := range buttons {
		if button.Route.Fits() {
			r.Buttons = append(r.Buttons, button)
		} else {
			r.Text = Lines(r.Text, fmt.Sprintf("There is no room for the button %s: type /%s instead.", button.Label, button.Route.Command))
		}
	}
	return r
}

// AddMenu adds a menu, if it has any choices. Its prompt tells of those that do not fit.
func (m *Message) AddMenu(menu Menu) {
	if count := len(menu.Choices); count > MaxChoices {
		menu.Prompt += fmt.Sprintf(" (%d of %d; for the rest, type /%s)", MaxChoices, count, menu.Route.Command)
		menu.Choices = menu.Choices[:MaxChoices]
	}
	if !menu.OfMembers {
		menu.Most = min(menu.Most, len(menu.Choices))
	}
	if len(menu.Choices) > 0 || menu.OfMembers {
		m.Menus = append(m.Menus, menu)
	}
}

// SpreadMenu is AddMenu for a list that may need several menus, so that any of its choices takes one press.
func (m *Message) SpreadMenu(menu Menu) {
	prompt, rest := menu.Prompt, menu.Choices
	for count := 1; len(rest) > MaxChoices && count < maxSpread; count++ {
		menu.Choices, rest = rest[:MaxChoices], rest[MaxChoices:]
		m.AddMenu(menu)
		menu.Prompt = fmt.Sprintf("%s (more: %s onward)", prompt, rest[0].Label)
	}
	menu.Choices = rest
	m.AddMenu(menu)
}
