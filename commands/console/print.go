package console

import (
	"encoding/json"
	"fmt"
	"io"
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
	OK      bool            `json:"ok"`
	Private bool            `json:"private"`
	Text    string          `json:"text"`
	Data    json.RawMessage `json:"data"`
	Posts   []string        `json:"posts"`
	Files   []string        `json:"files"`
}

// Print writes one line's outcome.
func (p Printer) Print(outcome Outcome) (err error) {
	line := printedLine{
		OK: !outcome.Refused, Private: outcome.Private, Text: p.reply(outcome.Reply),
		Data: json.RawMessage("{}"), Posts: []string{}, Files: []string{},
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
		text = p.style(dim, "(only you see this)") + "\n" + text
	}
	for _, path := range line.Files {
		text = commands.Lines(text, "Saved "+path)
	}
	for _, post := range line.Posts {
		margin := p.style(dim, "│ ")
		text = commands.Lines(text, margin+strings.ReplaceAll(post, "\n", "\n"+margin))
	}
	if text == "" {
		return nil
	}
	_, err := fmt.Fprintln(p.Out, text)
	return err
}

func (p Printer) reply(reply commands.Reply) string {
	if reply.Form == nil {
		return p.message(reply.Message)
	}
	lines := []string{markup.Bold(reply.Form.Title) + " · fill it in with " + markup.Code(":form name:value")}
	for _, field := range reply.Form.Fields {
		lines = append(lines, prose.Dotted(markup.Code(field.Option.Name), field.Label, field.Value))
	}
	return p.message(commands.Message{Text: commands.Lines(lines...)})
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
		lines = append(lines, p.style(dim, markup.Clean(fmt.Sprintf("<%s: %s>", menu.Prompt, strings.Join(choiceLabels(menu), ", ")))))
	}
	return commands.Lines(append(lines, p.buttons(message.Buttons))...)
}

func (p Printer) buttons(buttons []commands.Button) string {
	bracketed := prose.Each(buttons, func(button commands.Button) string { return "[" + markup.Clean(button.Label) + "]" })
	return p.style(dim, strings.Join(bracketed, " "))
}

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
