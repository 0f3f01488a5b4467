package discordtest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// Form is a modal that the bot opened.
type Form struct {
	CustomID, Title string
	Fields          []Field

	parts    []component
	openedBy *interaction
}

// A Field is one of a form's inputs.
type Field struct {
	Control
	Kind FieldKind
	// Most is how many values it takes.
	Most int
}

// A FieldKind is how a field is filled in.
type FieldKind string

// The kinds of field. A menu is any select with choices of its own, and the members and roles are Discord's lists.
const (
	TextField       FieldKind = "text"
	MenuField       FieldKind = "menu"
	MemberField     FieldKind = "member"
	RoleField       FieldKind = "role"
	FileField       FieldKind = "file"
	RadioField      FieldKind = "radio buttons"
	CheckboxesField FieldKind = "check boxes"
	CheckboxField   FieldKind = "check box"
)

var fieldKinds = map[componentType]FieldKind{
	textInput: TextField, stringSelect: MenuField, userSelect: MemberField, roleSelect: RoleField, fileUpload: FileField,
	radioGroup: RadioField, checkboxGroup: CheckboxesField, checkbox: CheckboxField,
}

// input is what a Label or a row holds. It is nil for a Text Display.
func (c *component) input() *component {
	if c.Type == actionRow {
		return &c.Components[0]
	}
	return c.Component
}

func (m *modal) form(openedBy *interaction) *Form {
	form := &Form{CustomID: m.CustomID, Title: m.Title, parts: m.Components, openedBy: openedBy}
	for _, part := range m.Components {
		input := part.input()
		if input == nil {
			continue
		}
		field := Field{Control: input.public(), Kind: fieldKinds[input.Type], Most: input.mostValues()}
		if part.Type == label {
			field.Label = part.Label
		}
		form.Fields = append(form.Fields, field)
	}
	return form
}

// A filledPart is a part of a submitted form.
type filledPart struct {
	Type       componentType `json:"type"`
	CustomID   string        `json:"custom_id,omitempty"`
	Value      scalar        `json:"value,omitempty"`
	Values     []string      `json:"values,omitzero"`
	Component  *filledPart   `json:"component,omitempty"`
	Components []filledPart  `json:"components,omitempty"`
}

// Submit fills in a form and waits for the answer. Each field's Name is an input's custom id, and comes once for each value
// that is chosen. An input that is left out keeps its preset value, and an empty Value clears it.
func (s *Server) Submit(c Caller, form *Form, fields ...Option) (*Answer, error) {
	return s.interact(c, func(i *interaction) (err error) {
		if form == nil || form.openedBy == nil || form.openedBy.caller.User != c.User {
			return errors.New("no such form was shown to " + c.User)
		}
		i.kind, i.label = modalSubmit, "form "+form.CustomID
		i.channel, i.source = form.openedBy.channel, form.openedBy.source
		i.data.CustomID = form.CustomID
		i.data.Components, err = s.fillForm(i, form, fields)
		return err
	})
}

func (s *Server) fillForm(i *interaction, form *Form, fields []Option) (parts []filledPart, err error) {
	given := map[string][]Option{}
	for _, each := range fields {
		if !slices.ContainsFunc(form.Fields, func(f Field) bool { return f.CustomID == each.Name }) {
			return nil, fmt.Errorf("the form has no field %q", each.Name)
		}
		given[each.Name] = append(given[each.Name], each)
	}
	for _, part := range form.parts {
		outer := filledPart{Type: part.Type}
		if input := part.input(); input != nil {
			inner, err := s.fillInput(i, input, given[input.CustomID])
			if err != nil {
				return nil, fmt.Errorf("field %s: %w", input.CustomID, err)
			}
			if part.Type == label {
				outer.Component = &inner
			} else {
				outer.Components = []filledPart{inner}
			}
		}
		parts = append(parts, outer)
	}
	return parts, nil
}

func (s *Server) fillInput(i *interaction, input *component, given []Option) (filled filledPart, err error) {
	filled = filledPart{Type: input.Type, CustomID: input.CustomID}
	switch input.Type {
	case textInput:
		filled.Value, err = input.typeIn(given)
	case checkbox:
		filled.Value, err = input.tick(given)
	case radioGroup:
		var values []string
		values, err = s.chooseInForm(i, input, given)
		filled.Value = scalar("null")
		if len(values) > 0 {
			filled.Value = encode(values[0])
		}
	default:
		filled.Values, err = s.chooseInForm(i, input, given)
	}
	return filled, err
}

func (c *component) typeIn(given []Option) (scalar, error) {
	text := valueOr(c.Value, "")
	if len(given) > 0 {
		text = given[0].Value
	}
	if text == "" && !c.isRequired() {
		return encode(text), nil
	}
	return encode(text), fitText(text, c.MinLength, valueOr(c.MaxLength, maxInputLength))
}

func (c *component) tick(given []Option) (scalar, error) {
	if len(given) == 0 {
		return encode(c.Default), nil
	}
	ticked, err := strconv.ParseBool(given[0].Value)
	return encode(ticked), err
}

func (s *Server) chooseInForm(i *interaction, input *component, given []Option) (values []string, err error) {
	values = input.preset()
	if len(given) > 0 {
		values, err = s.pick(i, input, slices.DeleteFunc(given, func(o Option) bool { return o.Value == "" }))
	}
	if err == nil && (len(values) > 0 || input.isRequired()) {
		err = input.checkCount(len(values))
	}
	return orEmpty(values), err
}
