package web

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/room"
)

// maxHeadline is how much of a pinned message its bar shows.
const maxHeadline = 80

// A message is an entry as its template needs it, with its controls numbered.
type message struct {
	*room.Entry
	Headline  string
	Sections  []section
	Files     []file
	Menus     []menu
	Buttons   []button
	Shortcuts []shortcut
}

type section struct {
	commands.Section
	Buttons []button
	Picture *file
}

type button struct {
	commands.Button
	// Entry is the version of its message, and Index its place among all the buttons there.
	Entry, Index int
	Retired      bool
}

type menu struct {
	commands.Menu
	Entry, Index int
	Retired      bool
}

type file struct {
	commands.Attachment
	URL, Size string
	IsPicture bool
}

func (p *page) message(entry *room.Entry) message {
	drawn := message{Entry: entry, Headline: markup.Headline(entry.AllText(), maxHeadline), Files: p.files(entry)}
	if entry.Card == nil && !entry.Private {
		drawn.Shortcuts = p.contextMenu(true)
	}
	for at, each := range entry.AllButtons() {
		drawn.Buttons = append(drawn.Buttons, button{Button: each, Entry: entry.Version, Index: at, Retired: entry.IsRetired(each.Route)})
	}
	for at, each := range entry.Menus {
		if each.OfMembers {
			each.Choices = p.memberChoices()
		}
		drawn.Menus = append(drawn.Menus, menu{Menu: each, Entry: entry.Version, Index: at, Retired: entry.IsRetired(each.Route)})
	}
	if entry.Card != nil {
		for _, each := range entry.Card.Sections {
			drawn.addSection(each)
		}
	}
	return drawn
}

// addSection takes the section's buttons and picture from among the message's.
func (m *message) addSection(from commands.Section) {
	drawn := section{Section: from, Buttons: m.Buttons[:len(from.Buttons)]}
	m.Buttons = m.Buttons[len(from.Buttons):]
	if at := slices.IndexFunc(m.Files, func(each file) bool { return each.Name == from.Picture && each.IsPicture }); at >= 0 {
		drawn.Picture = new(m.Files[at])
		m.Files = slices.Delete(m.Files, at, at+1)
	}
	m.Sections = append(m.Sections, drawn)
}

func (p *page) files(entry *room.Entry) (files []file) {
	query := queryOf(p.Seat)
	query.Set("entry", strconv.Itoa(entry.Version))
	for at, each := range entry.Files {
		query.Set("file", strconv.Itoa(at))
		files = append(files, file{
			Attachment: each, URL: "file?" + query.Encode(), Size: humanize.IBytes(uint64(len(each.Content))), IsPicture: isPicture(each),
		})
	}
	return files
}

// A span is a run of text, which the template escapes and puts in the element for its kind.
type span struct{ Kind, Text string }

func spansOf(marked string) (spans []span) {
	for at, line := range strings.Split(marked, "\n") {
		if at > 0 {
			spans = append(spans, span{Text: "\n"})
		}
		for kind, text := range markup.Spans(line) {
			spans = append(spans, spanOf(kind, text))
		}
	}
	return spans
}

func spanOf(kind markup.Kind, text string) span {
	switch kind {
	case markup.BoldSpan:
		return span{Kind: "bold", Text: text}
	case markup.CodeSpan:
		if strings.HasPrefix(text, "/") {
			return span{Kind: "command", Text: text}
		}
		return span{Kind: "code", Text: text}
	case markup.UserSpan, markup.RoleSpan:
		return span{Kind: "mention", Text: "@" + text}
	case markup.ChannelSpan:
		return span{Kind: "mention", Text: "#" + text}
	case markup.TimeSpan:
		return timeSpan("time", text)
	case markup.RelativeSpan:
		return timeSpan("relative", text)
	default:
		return span{Text: text}
	}
}

func timeSpan(kind, unix string) span {
	seconds, err := strconv.ParseInt(unix, 10, 64)
	if err != nil {
		return span{Text: unix}
	}
	return span{Kind: kind, Text: time.Unix(seconds, 0).UTC().Format(time.RFC3339)}
}
