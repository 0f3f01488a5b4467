package rule

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
)

type entryData struct {
	Name     string   `json:"name"`
	Kind     string   `json:"kind"`
	Page     int      `json:"page,omitempty"`
	Chapter  string   `json:"chapter,omitempty"`
	Homebrew bool     `json:"homebrew"`
	Summary  string   `json:"summary"`
	Figures  []string `json:"figures"`
}

func (r reader) answer(found card) commands.Reply {
	entry, _ := found.Shelf.Find(r.own, found.Name())
	heading, figures := entry.Heading(), homebrew.Figures(entry, r.own)
	own := slices.ContainsFunc(found.Shelf.Added(r.own), func(added table.Shelved) bool { return added.Heading().Name == heading.Name })
	lines := []string{prose.Dotted(markup.Bold(heading.Name), found.Noun, source(heading, own)), heading.Summary}
	room := listLength
	for at, figure := range figures {
		if room <= 0 {
			lines = append(lines, fmt.Sprintf("… and %d more.", len(figures)-at))
			break
		}
		lines = append(lines, markup.Headline(figure, room))
		room -= len(figure)
	}
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(entryData{
		Name: heading.Name, Kind: found.Noun, Page: heading.Page, Chapter: heading.Chapter, Homebrew: own,
		Summary: heading.Summary, Figures: append([]string{}, figures...),
	})
	return reply
}

func source(heading table.Entry, own bool) string {
	switch {
	case heading.IsSecret():
		return "this campaign's own, not yet revealed"
	case own:
		return "this campaign's own"
	case heading.Page > 0:
		return fmt.Sprint("p. ", heading.Page)
	default:
		return heading.Chapter
	}
}
