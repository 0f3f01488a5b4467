package commands

import (
	"slices"

	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

// A Card gives a message structure, and each front end draws it in its own way. From the top come its heading and sections,
// the message's own text and files, the small print, and the message's menus and buttons. All its text is marked up.
type Card struct {
	Heading    string    `json:"heading,omitempty"`
	Sections   []Section `json:"sections,omitempty"`
	SmallPrint string    `json:"small_print,omitempty"`
	Accent     Accent    `json:"accent,omitempty"`
}

// A Section is some lines of a card.
type Section struct {
	Heading string  `json:"heading,omitempty"`
	Text    string  `json:"text,omitempty"`
	Fields  []Field `json:"fields,omitempty"`
	// Buttons go with the text: a single one beside it, and several beneath.
	Buttons []Button `json:"buttons,omitempty"`
	// Picture is the name of one of the message's files, to show beside the text.
	Picture string `json:"picture,omitempty"`
}

// A Field is a figure under its name.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// An Accent colours a card's edge. It only repeats what the words say.
type Accent string

// The accents.
const (
	Neutral Accent = ""
	Good    Accent = "good"
	Waiting Accent = "waiting"
	Bad     Accent = "bad"
)

// Show returns a public reply that is a card.
func Show(card Card) Reply { return Reply{Message: Message{Card: &card}} }

// Add appends a section, unless it is empty. It leaves out a button whose route does not fit.
func (c *Card) Add(section Section) {
	section.Buttons = fitting(section.Buttons)
	if section.AllText() != "" {
		c.Sections = append(c.Sections, section)
	}
}

// Line is a field as one line of text.
func (f Field) Line() string { return markup.Bold(f.Name) + " " + f.Value }

// AllText is the section as lines of text.
func (s Section) AllText() string {
	return Lines(markup.Stress(s.Heading), s.Text, Lines(prose.Each(s.Fields, Field.Line)...))
}

// AllText is everything that a message says, card and all, as lines of text.
func (m Message) AllText() string {
	if m.Card == nil {
		return m.Text
	}
	return Lines(markup.Stress(m.Card.Heading), Lines(prose.Each(m.Card.Sections, Section.AllText)...), m.Text, m.Card.SmallPrint)
}

// AllButtons lists the buttons of a message's sections, and then its own.
func (m Message) AllButtons() (all []Button) {
	if m.Card != nil {
		for _, section := range m.Card.Sections {
			all = append(all, section.Buttons...)
		}
	}
	return append(all, m.Buttons...)
}

// Rerouted returns a copy of a message in which each control's route is changed.
func (m Message) Rerouted(change func(Route) Route) Message {
	rerouted := func(buttons []Button) []Button {
		buttons = slices.Clone(buttons)
		for at := range buttons {
			buttons[at].Route = change(buttons[at].Route)
		}
		return buttons
	}
	m.Buttons, m.Menus = rerouted(m.Buttons), slices.Clone(m.Menus)
	for at := range m.Menus {
		m.Menus[at].Route = change(m.Menus[at].Route)
	}
	if m.Card != nil {
		card := *m.Card
		card.Sections = slices.Clone(card.Sections)
		for at := range card.Sections {
			card.Sections[at].Buttons = rerouted(card.Sections[at].Buttons)
		}
		m.Card = &card
	}
	return m
}
