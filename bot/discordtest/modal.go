package discordtest

import "slices"

const maxInputLength = 4000

// inputTypes are what a Label holds, besides the selects.
var inputTypes = []componentType{textInput, fileUpload, radioGroup, checkboxGroup, checkbox}

type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

func (m *modal) check(f field) {
	f.at("custom_id").length(m.CustomID, 1, 100)
	f.at("title").length(m.Title, 1, 45)
	f = f.at("components")
	f.count(len(m.Components), 1, 5)
	checkCustomIDs(f, m.Components)
	for i, c := range m.Components {
		switch c.Type {
		case label:
			checkLabel(f.index(i), &c)
		case actionRow:
			checkInputRow(f.index(i).at("components"), c.Components)
		default:
			checkPart(f.index(i), &c, []componentType{textDisplay})
		}
	}
}

// checkInputRow is for the older kind of form, whose text inputs have labels of their own.
func checkInputRow(f field, inputs []component) {
	f.count(len(inputs), 1, 1)
	for i, input := range inputs {
		f.index(i).at("type").require(input.Type == textInput, "is not a text input")
		f.index(i).at("label").length(input.Label, 1, 45)
		checkInput(f.index(i), &input)
	}
}

func checkLabel(f field, c *component) {
	f.at("label").length(c.Label, 1, 45)
	if c.Description != nil {
		f.at("description").length(*c.Description, 1, 100)
	}
	input := valueOr(c.Component, component{})
	f = f.at("component")
	f.require(input.Type.isSelect() || slices.Contains(inputTypes, input.Type), "is not an input")
	f.at("label").require(input.Label == "", "belongs to the Label")
	checkInput(f, &input)
}

func checkInput(f field, c *component) {
	f.at("disabled").require(!c.Disabled, "is not for a modal")
	f.at("min_values").require(valueOr(c.MinValues, 1) > 0 || !c.isRequired(), "can be 0 only with required: false")
	switch {
	case c.Type == textInput:
		checkTextInput(f, c)
	case c.Type.isSelect():
		checkSelect(f, c)
	case c.Type == fileUpload:
		f.at("min_values").between(c.MinValues, 0, valueOr(c.MaxValues, 1))
		f.at("max_values").between(c.MaxValues, 1, 10)
		f.at("file_types").count(len(c.FileTypes), 0, 10)
	case c.Type == radioGroup:
		checkSelectOptions(f.at("options"), c.Options, 2, 10)
		f.require(len(c.preset()) <= 1, "has more than one default")
	case c.Type == checkboxGroup:
		checkSelectOptions(f.at("options"), c.Options, 1, 10)
		f.at("min_values").between(c.MinValues, 0, c.mostValues())
		f.at("max_values").between(c.MaxValues, 1, len(c.Options))
		f.require(len(c.preset()) <= c.mostValues(), "has more defaults than max_values")
	case c.Type == checkbox:
		f.at("required").require(c.Required == nil, "is not for a check box")
	}
}

func checkTextInput(f field, c *component) {
	f.at("style").between(&c.Style, 1, 2)
	f.at("placeholder").length(c.Placeholder, 0, 100)
	checkLengthBounds(f, c.MinLength, c.MaxLength, maxInputLength)
	if preset := valueOr(c.Value, ""); preset != "" {
		f.at("value").length(preset, valueOr(c.MinLength, 0), valueOr(c.MaxLength, maxInputLength))
	}
}

func (c *component) isRequired() bool { return valueOr(c.Required, true) }

func (c *component) mostValues() int {
	if c.Type == checkboxGroup {
		return valueOr(c.MaxValues, len(c.Options))
	}
	return valueOr(c.MaxValues, 1)
}
