package rule

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/lookup"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
	"lawspeaker/rules/table/names"
)

type entryData struct {
	Name     string   `json:"name"`
	Kind     string   `json:"kind"`
	Page     int      `json:"page,omitempty"`
	Chapter  string   `json:"chapter,omitempty"`
	Origin   string   `json:"origin,omitempty"`
	Ours     string   `json:"ours,omitempty"`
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
	lines = append(lines, prose.Optional("The GM judges: %s", markup.Clean(heading.Judge)))
	lines = append(lines, prose.Dotted(prose.Optional("Figures from: %s", heading.Origin), prose.Optional("Ours: %s", heading.Ours)))
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(entryData{
		Name: heading.Name, Kind: found.Noun, Page: heading.Page, Chapter: heading.Chapter, Homebrew: own,
		Origin: heading.Origin, Ours: heading.Ours, Summary: heading.Summary, Figures: append([]string{}, figures...),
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

func (r reader) contents() commands.Reply {
	var counts, kinds []string
	for _, listing := range r.shelves {
		if count := len(listing.Shelf.Entries(r.own)); count > 0 {
			counts, kinds = append(counts, counted(listing, count)), append(kinds, plural(listing))
		}
	}
	reply := commands.Whisper(
		markup.Bold(r.game.Title())+" · "+strings.Join(counts, ", "),
		"Type a name, as in "+markup.Code("/rule what:sword")+", or a kind to list it: "+markup.Code("/rule what:"+kinds[0]))
	reply.Data = commands.DataOf(lookup.Matches{Matches: kinds})
	reply.AddMenu(lookup.RuleMenu(r.game, "List a kind", kinds))
	return reply
}

func plural(listing table.Listing) string { return strings.ReplaceAll(listing.Shelf.List(), "_", " ") }

func counted(listing table.Listing, count int) string {
	if count == 1 {
		return "1 " + listing.Noun
	}
	return fmt.Sprint(count, " ", plural(listing))
}

// list names all of a shelf's entries, if query is what they are called.
func (r reader) list(query string) (commands.Reply, bool) {
	at := slices.IndexFunc(r.shelves, func(listing table.Listing) bool { return names.Same(listing.Shelf.List(), query) })
	if at < 0 {
		return commands.Reply{}, false
	}
	listed := prose.Each(r.shelves[at].Shelf.Entries(r.own), func(entry table.Shelved) string { return entry.Heading().Name })
	slices.Sort(listed)
	reply := commands.Whisper(
		prose.Dotted(markup.Bold(r.game.Title()), counted(r.shelves[at], len(listed))),
		markup.Headline(strings.Join(listed, ", "), listLength))
	reply.Data = commands.DataOf(lookup.Matches{Matches: listed})
	return reply, true
}
