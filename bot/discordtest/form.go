package discordtest

import (
	"errors"
	"fmt"
	"slices"
)

const maxInputLength = 4000

// Form is a modal that the bot opened.
type Form struct {
	CustomID, Title string
	Fields          []Control

	inputs   []component
	openedBy *interaction
}

type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

func (m *modal) check(f field) {
	f.at("custom_id").length(m.CustomID, 1, 100)
	f.at("title").length(m.Title, 1, 45)
	checkRows(f.at("components"), m.Components, 1, 1, checkTextInput)
}

func checkTextInput(f field, c *component) {
	f.at("type").require(c.Type == textInput, "is not a text input")
	f.at("disabled").require(!c.Disabled, "is not for a modal")
	f.at("style").between(&c.Style, 1, 2)
	f.at("label").length(c.Label, 1, 45)
	f.at("placeholder").length(c.Placeholder, 0, 100)
	checkLengthBounds(f, c.MinLength, c.MaxLength, maxInputLength)
	if preset := valueOr(c.Value, ""); preset != "" {
		f.at("value").length(preset, valueOr(c.MinLength, 0), valueOr(c.MaxLength, maxInputLength))
	}
}

func (m *modal) form(openedBy *interaction) *Form {
	form := &Form{CustomID: m.CustomID, Title: m.Title, inputs: controlsIn(m.Components), openedBy: openedBy}
	for _, input := range form.inputs {
		form.Fields = append(form.Fields, input.public())
	}
	return form
}

// Submit fills in a form and waits for the answer. Each field's Name is an input's custom id.
// An input that is left out keeps its preset value.
func (s *Server) Submit(c Caller, form *Form, fields ...Option) (*Answer, error) {
	return s.interact(c, func(i *interaction) error {
		if form == nil || form.openedBy == nil || form.openedBy.caller.User != c.User {
			return errors.New("no such form was shown to " + c.User)
		}
		i.kind, i.label = modalSubmit, "form "+form.CustomID
		i.channel, i.source = form.openedBy.channel, form.openedBy.source
		i.data.CustomID = form.CustomID
		var err error
		i.data.Components, err = form.fill(fields)
		return err
	})
}

func (form *Form) fill(fields []Option) ([]component, error) {
	inputs := slices.Clone(form.inputs)
	for _, given := range fields {
		at := slices.IndexFunc(inputs, func(c component) bool { return c.CustomID == given.Name })
		if at < 0 {
			return nil, fmt.Errorf("the form has no field %q", given.Name)
		}
		inputs[at].Value = &given.Value
	}
	var rows []component
	for _, input := range inputs {
		value := valueOr(input.Value, "")
		if value != "" || valueOr(input.Required, true) {
			if err := fitText(value, input.MinLength, valueOr(input.MaxLength, maxInputLength)); err != nil {
				return nil, fmt.Errorf("field %s: %w", input.CustomID, err)
			}
		}
		filled := component{Type: textInput, CustomID: input.CustomID, Value: &value}
		rows = append(rows, component{Type: actionRow, Components: []component{filled}})
	}
	return rows, nil
}
