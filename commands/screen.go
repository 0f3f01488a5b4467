package commands

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A screen keeps some names from the table. The rules mark what they know to be secret, and it catches what they forget.
type screen struct {
	c      *Context
	secret []string
	// blanking maps each secret name to nothing, and each public one to itself. It is made when first needed.
	blanking map[string]string
}

func (c *Context) screenFor(secret []string) *screen { return &screen{c: c, secret: secret} }

// catches reports whether marked text has a secret name, other than as the whole or a part of a public one.
func (s *screen) catches(marked string) bool {
	if !slices.ContainsFunc(s.secret, func(name string) bool { return strings.Contains(marked, name) }) {
		return false
	}
	if s.blanking == nil {
		s.blanking = s.sortNames()
	}
	text := markup.Plain(marked)
	return names.Substitute(text, s.blanking) != text
}

func (s *screen) sortNames() map[string]string {
	blanking := map[string]string{}
	for _, name := range s.secret {
		blanking[name] = ""
	}
	for _, who := range s.c.view.loaded() {
		if who.ID != 0 && !who.Hidden {
			blanking[who.Name] = who.Name
		}
	}
	for _, person := range records.ListCharacters(s.c.Tx) {
		isHidden := s.c.view.isOutOfSight(&table.Combatant{CharacterID: person.ID})
		if person.IsKnown() && !isHidden {
			blanking[person.Name()] = person.Name()
		}
	}
	return blanking
}

// text leaves out the lines that it catches.
func (s *screen) text(marked string) string {
	if !s.catches(marked) {
		return marked
	}
	return Lines(slices.DeleteFunc(strings.Split(marked, "\n"), s.catches)...)
}

// message leaves out the lines and the buttons that it catches.
func (s *screen) message(full Message) Message {
	full.Text, full.Buttons = s.text(full.Text), s.buttons(full.Buttons)
	if full.Card == nil {
		return full
	}
	card := &Card{Heading: s.text(full.Card.Heading), SmallPrint: s.text(full.Card.SmallPrint), Accent: full.Card.Accent}
	for _, section := range full.Card.Sections {
		section.Heading, section.Text, section.Buttons = s.text(section.Heading), s.text(section.Text), s.buttons(section.Buttons)
		section.Fields = table.Filter(section.Fields, func(field Field) bool { return !s.catches(field.Line()) })
		card.Add(section)
	}
	full.Card = card
	return full
}

func (s *screen) buttons(full []Button) []Button {
	return table.Filter(full, func(button Button) bool { return !s.catches(button.Label) })
}

// record leaves what it catches to the GM.
func (s *screen) record(full Record) *Record {
	if public := s.text(full.Public); public != full.Public {
		full.Public, full.ForGM = public, cmp.Or(full.ForGM, full.Public)
	}
	return &full
}

// steps leaves out those that it catches.
func (s *screen) steps(full []Step) []Step {
	return slices.DeleteFunc(full, func(step Step) bool { return s.catches(step.Line) || s.catches(step.Who) })
}

// data is for a player, and is empty if it would have a secret name.
func (s *screen) data(full Data) Data {
	if full == nil {
		return nil
	}
	if encoded, err := full(); err == nil && s.catches(string(encoded)) {
		return nil
	}
	return full
}

// screenReply decides what the table learns from a command that may have changed the game, and lets the witnesses hear that.
func (c *Context) screenReply(reply Reply) (Reply, error) {
	reply, err := c.screened(reply)
	c.witness(reply)
	return reply, err
}

func (c *Context) screened(reply Reply) (Reply, error) {
	reply = c.screenEntries(reply)
	if !reply.Private {
		c.introduce(reply.AllText())
	}
	s, secretArgs := c.screenFor(c.secretNames()), c.hasSecretArgs(reply)
	if reply.Form != nil || (len(s.secret) == 0 && !secretArgs) {
		return reply, nil
	}
	if reply.Record == nil && !reply.Private {
		reply.Record = &Record{Public: reply.AllText()}
	}
	if reply.Record != nil {
		reply.Record = s.record(*reply.Record)
	}
	if reply.Private {
		if reply.Record != nil && reply.Record.Secret != "" && slices.ContainsFunc(c.view.named, (*table.Combatant).IsSecret) {
			// Even a notice in the log would tell that there is someone.
			reply.Record.Public = ""
		}
		return reply, nil
	}
	return c.screenedForTable(reply, s, secretArgs)
}

// screenedForTable keeps a public reply that holds a secret for its caller, and posts the rest for everyone.
func (c *Context) screenedForTable(reply Reply, s *screen, secretArgs bool) (Reply, error) {
	public := s.message(reply.Message)
	told := public.AllText()
	headline, _, _ := strings.Cut(reply.AllText(), "\n")
	switch {
	case c.IsGM() && (told == "" || (c.view.secretArgs && s.catches(headline))):
		reply.Text, reply.Card = cmp.Or(reply.Record.ForGM, reply.AllText()), nil
		reply.Ping, reply.Steps = nil, nil
		return reply.OnlyForGM(""), nil
	case !c.IsGM():
		if told == "" {
			public.Text = "The GM can read the result in /log."
		}
		reply.Message, reply.Data = public, s.data(reply.Data)
		reply.Steps = s.steps(reply.Steps)
	}
	if !secretArgs && public.AllText() == reply.AllText() && len(public.AllButtons()) == len(reply.AllButtons()) {
		return reply, nil
	}
	reply.Private, reply.Ping = true, nil
	return reply, c.Post(c.Channel, public)
}
