package web

import (
	"bytes"
	"embed"
	"hash/crc32"
	"html/template"
	"net/http"
	"slices"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/room"
	"lawspeaker/rules/table"
)

// How many of a channel's messages a page has, and how many colours the style sheet has for members.
const (
	maxDrawn = 200
	hues     = 6
)

//go:embed templates
var templateFiles embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"spans":   spansOf,
	"plain":   markup.Plain,
	"initial": func(user table.UserID) string { return string([]rune(user)[:1]) },
	"hue":     func(user table.UserID) uint32 { return crc32.ChecksumIEEE([]byte(user)) % hues },
	"instant": func(at time.Time) string { return at.UTC().Format(time.RFC3339) },
}).ParseFS(templateFiles, "templates/*.html"))

// A page is all that one seat sees.
type page struct {
	room.Seat
	Members  []member
	Channels []link
	Messages []message
	Pinned   []message
	Forms    []form
	// LargestFile and TooLarge let a tab refuse a file before sending it.
	LargestFile int
	TooLarge    string

	shortcuts []commands.Shortcut
}

// A link leads to another seat.
type link struct {
	Name, URL string
	Current   bool
}

type member struct {
	link
	User      table.UserID
	Shortcuts []shortcut
}

// A shortcut is an entry of a context menu.
type shortcut struct {
	Label string
	Index int
}

func (s *Server) servePage(w http.ResponseWriter, r *http.Request) error {
	members, channels, err := s.directory(r.Context())
	if err != nil {
		return err
	}
	p := &page{Seat: s.table.Seat, LargestFile: s.largestFile, TooLarge: s.tooLarge().Error(), shortcuts: s.dispatcher.Catalog.Shortcuts()}
	for _, name := range members {
		seat := room.Seat{User: table.UserID(name), Server: p.Server, Channel: p.Channel}
		p.Members = append(p.Members, member{link: p.linkTo(name, seat), User: seat.User, Shortcuts: p.contextMenu(false)})
	}
	for _, name := range channels {
		p.Channels = append(p.Channels, p.linkTo(name, room.Seat{User: p.User, Server: p.Server, Channel: name}))
	}
	p.add(s.table.Room.Seen(p.Seat))

	var html bytes.Buffer
	if err := templates.ExecuteTemplate(&html, "page.html", p); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, err = html.WriteTo(w)
	return err
}

func (p *page) add(entries []*room.Entry) {
	// A message that has been redrawn keeps its place.
	slices.SortFunc(entries, func(a, b *room.Entry) int { return a.ID - b.ID })
	for at, entry := range entries {
		switch {
		case entry.Form != nil:
			p.Forms = []form{p.form(entry)}
		case at >= len(entries)-maxDrawn:
			p.Messages = append(p.Messages, p.message(entry))
		}
		if entry.Pinned {
			p.Pinned = append(p.Pinned, p.message(entry))
		}
	}
}

func (p *page) linkTo(name string, seat room.Seat) link {
	return link{Name: name, URL: "?" + queryOf(seat).Encode(), Current: seat == p.Seat}
}

func (p *page) contextMenu(onMessage bool) (menu []shortcut) {
	for at, each := range p.shortcuts {
		if each.OnMessage == onMessage {
			menu = append(menu, shortcut{Label: each.Label, Index: at})
		}
	}
	return menu
}

func (p *page) memberChoices() (choices []commands.Choice) {
	for _, each := range p.Members {
		choices = append(choices, commands.Choice{Label: "@" + each.Name, Value: each.Name})
	}
	return choices
}
