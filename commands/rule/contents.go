package rule

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// contents says what there is to look up.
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
	reply.Data = commands.DataOf(matchesData{Matches: kinds})
	reply.AddMenu(r.menu("List a kind", kinds))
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
	listed := []string{}
	for _, entry := range r.shelves[at].Shelf.Entries(r.own) {
		listed = append(listed, entry.Heading().Name)
	}
	slices.Sort(listed)
	reply := commands.Whisper(
		prose.Dotted(markup.Bold(r.game.Title()), counted(r.shelves[at], len(listed))),
		markup.Headline(strings.Join(listed, ", "), listLength))
	reply.Data = commands.DataOf(matchesData{Matches: listed})
	return reply, true
}
