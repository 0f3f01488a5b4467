package console

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

// A Printer writes outcomes: for people, or a line of JSON each for scripts.
type Printer struct {
	Out  io.Writer
	JSON bool
	// Styled lets it use the terminal's bold and dim type.
	Styled bool
	// Folder gives where attached files go.
	Folder func() (string, error)
}

type printedLine struct {
	OK       bool             `json:"ok"`
	Private  bool             `json:"private"`
	Text     string           `json:"text"`
	Data     json.RawMessage  `json:"data"`
	Posts    []string         `json:"posts"`
	Files    []string         `json:"files"`
	Controls []printedControl `json:"controls"`
	Panel    *printedPanel    `json:"panel"`
}

// A printedPanel is the caller's own, redrawn after a public reply.
type printedPanel struct {
	Text     string           `json:"text"`
	Controls []printedControl `json:"controls"`
}

type printedControl struct {
	Kind    string   `json:"kind"`
	Label   string   `json:"label"`
	Choices []string `json:"choices,omitzero"`
}

// controlsOf lists a message's controls from the top, as they are drawn.
func controlsOf(message commands.Message) []printedControl {
	controls := []printedControl{}
	buttons := message.AllButtons()
	for _, button := range buttons {
		controls = append(controls, printedControl{Kind: "button", Label: markup.Clean(button.Label)})
	}
	var menus []printedControl
	for _, menu := range message.Menus {
		choices := append([]string{}, prose.Each(choiceLabels(menu.Choices), markup.Clean)...)
		menus = append(menus, printedControl{Kind: "menu", Label: markup.Clean(menu.Prompt), Choices: choices})
	}
	return slices.Insert(controls, len(buttons)-len(message.Buttons), menus...)
}

// Print writes one line's outcome.
func (p Printer) Print(outcome Outcome) (err error) {
	line := printedLine{
		OK: !outcome.Refused, Private: outcome.Private, Text: p.reply(outcome.Reply),
		Data: json.RawMessage("{}"), Posts: []string{}, Files: []string{}, Controls: controlsOf(outcome.Message),
	}
	if outcome.Panel != nil {
		line.Panel = &printedPanel{Text: p.message(*outcome.Panel), Controls: controlsOf(*outcome.Panel)}
	}
	for _, post := range outcome.Posts {
		line.Posts = append(line.Posts, p.message(post))
	}
	for _, message := range append([]commands.Message{outcome.Message}, outcome.Posts...) {
		for _, file := range message.Files {
			if file.Bars != "" {
				continue
			}
			path, err := p.save(file)
			if err != nil {
				return fmt.Errorf("save %s: %w", file.Name, err)
			}
			line.Files = append(line.Files, path)
		}
	}
	if !p.JSON {
		return p.printForPeople(line)
	}
	if outcome.Data != nil {
		line.Data, err = outcome.Data()
		if err != nil {
			return fmt.Errorf("encode a reply's data: %w", err)
		}
	}
	encoder := json.NewEncoder(p.Out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(line)
}

func (p Printer) printForPeople(line printedLine) error {
	text := line.Text
	switch {
	case !line.OK:
		text = p.style(bold, "Refused: ") + text
	case line.Private:
		text = p.privately(text)
	}
	for _, path := range line.Files {
		text = commands.Lines(text, "Saved "+path)
	}
	for _, post := range line.Posts {
		margin := p.style(dim, "│ ")
		text = commands.Lines(text, margin+strings.ReplaceAll(post, "\n", "\n"+margin))
	}
	if line.Panel != nil {
		text = commands.Lines(text, p.privately(line.Panel.Text))
	}
	if text == "" {
		return nil
	}
	_, err := fmt.Fprintln(p.Out, text)
	return err
}

func (p Printer) privately(text string) string {
	return p.style(dim, "(only you see this)") + "\n" + text
}

func (p Printer) reply(reply commands.Reply) string {
	if reply.Form != nil {
		return p.lines(formText(reply.Form))
	}
	return p.message(reply.Message)
}

func (p Printer) message(message commands.Message) string {
	lines := []string{p.lines(message.Text)}
	if card := message.Card; card != nil {
		lines = []string{p.lines(markup.Stress(card.Heading))}
		for _, section := range card.Sections {
			lines = append(lines, prose.Join(" ", p.lines(section.AllText()), p.buttons(section.Buttons)))
		}
		lines = append(lines, p.lines(message.Text), p.style(dim, p.lines(card.SmallPrint)))
	}
	for _, file := range message.Files {
		lines = append(lines, file.Bars)
	}
	for _, menu := range message.Menus {
		lines = append(lines, p.menu(menu))
	}
	return commands.Lines(append(lines, p.buttons(message.Buttons))...)
}

// menu lists the choices in one line, and beneath it those that have notes.
func (p Printer) menu(menu commands.Menu) string {
	var noted []string
	for _, choice := range menu.Choices {
		if choice.Note != "" {
			noted = append(noted, "  "+markup.Clean(prose.Dotted(choice.Label, choice.Note)))
		}
	}
	choices := ": " + strings.Join(choiceLabels(menu.Choices), ", ")
	switch {
	case menu.OfMembers:
		choices = ": any @member"
	case len(noted) == len(menu.Choices) && !p.JSON:
		// People need not read each choice twice. A script finds the same line in every menu.
		choices = ""
	}
	return p.style(dim, commands.Lines(markup.Clean("<"+menu.Prompt+choices+">"), commands.Lines(noted...)))
}

func (p Printer) buttons(buttons []commands.Button) string {
	bracketed := prose.Each(buttons, func(button commands.Button) string { return "[" + markup.Clean(button.Label) + "]" })
	return p.style(dim, strings.Join(bracketed, " "))
}

// Plain is marked text as the terminal prints it without styles.
func Plain(marked string) string { return Printer{}.lines(marked) }

func (p Printer) lines(marked string) string {
	return strings.Join(prose.Each(strings.Split(marked, "\n"), p.line), "\n")
}

func (p Printer) line(marked string) string {
	var line strings.Builder
	for kind, text := range markup.Spans(marked) {
		switch kind {
		case markup.BoldSpan:
			text = p.style(bold, text)
		case markup.UserSpan, markup.RoleSpan:
			text = "@" + text
		case markup.ChannelSpan:
			text = "#" + text
		case markup.TimeSpan, markup.RelativeSpan:
			if seconds, err := strconv.ParseInt(text, 10, 64); err == nil {
				text = time.Unix(seconds, 0).UTC().Format("Mon 2 Jan 2006 15:04 UTC")
			}
		default:
		}
		line.WriteString(text)
	}
	return line.String()
}

const (
	bold = "\x1b[1m"
	dim  = "\x1b[2m"
)

func (p Printer) style(code, text string) string {
	if !p.Styled || p.JSON || text == "" {
		return text
	}
	return code + text + "\x1b[0m"
}
