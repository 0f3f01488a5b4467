package note

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var titleOption = &commands.Option{
	Name: "title", Description: "The note's title", Required: true, Suggest: suggestTitles((*Note).isEditable),
}

func suggestTitles(wanted func(*Note, *commands.Context) bool) func(*commands.Context, string) []string {
	return commands.Among(func(c *commands.Context) []string { return titlesOf(listed(c, wanted)) })
}

func titlesOf(some []*Note) []string {
	return prose.Each(some, func(note *Note) string { return note.Title })
}

// listed returns the notes that the caller may read and that are wanted, newest first.
func listed(c *commands.Context, wanted func(*Note, *commands.Context) bool) []*Note {
	all := notes.PeekAll(c.Tx, "", func() *Note { return new(Note) })
	all = table.Filter(all, func(note *Note) bool { return note.isReadable(c) && wanted(note, c) })
	slices.SortFunc(all, func(a, b *Note) int { return cmp.Or(b.Written.Compare(a.Written), strings.Compare(a.Title, b.Title)) })
	return all
}

// named returns the notes that a control's ref or a whole title means. Two authors can have used one title.
func named(some []*Note, query string) []*Note {
	return table.Filter(some, func(note *Note) bool { return query == note.ref().Value || names.Same(query, note.Title) })
}

// search returns the notes that a query names, or else those that have all its words, or else the one with a title like it.
func search(c *commands.Context, query string) ([]*Note, error) {
	readable := listed(c, (*Note).isReadable)
	if found := named(readable, query); len(found) > 0 {
		return found, nil
	}
	if isRef(query) {
		return nil, errGone
	}
	words := table.Filter(prose.Each(strings.Fields(query), names.Fold), func(word string) bool { return word != "" })
	found := table.Filter(readable, func(note *Note) bool { return len(words) > 0 && note.hasWords(c, words) })
	if len(found) > 0 {
		return found, nil
	}
	note, err := names.Pick("note", query, readable, titlesOf(readable))
	return []*Note{note}, err
}

var errGone = refusal.Newf("That note is gone, or has another title by now. /note show lists what you may read.")

func isRef(query string) bool {
	return strings.HasPrefix(query, refMark) && len(query) == len(refMark)+refLength
}

// hasWords takes folded words, and finds each at the start of one of the note's.
func (n *Note) hasWords(c *commands.Context, words []string) bool {
	text := prose.Join(" ", n.Title, n.Text, n.subject(c, false), prose.If(n.isJournal(), journalWord))
	own := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '-' || r == '/' || r == '—' })
	folded := " " + strings.Join(prose.Each(own, names.Fold), " ")
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(folded, " "+word) })
}

// openToChange returns the note that titleOption means, of those that the caller may change. Their own comes first.
func openToChange(c *commands.Context) (*Note, error) {
	query := c.Text(titleOption)
	found := named(listed(c, (*Note).isReadable), query)
	editable := table.Filter(found, func(note *Note) bool { return note.isEditable(c) })
	switch own := table.Filter(found, func(note *Note) bool { return note.isOwn(c) }); {
	case len(own) > 0:
		return notes.Get(c.Tx, own[0].key()), nil
	case len(editable) == 1:
		return notes.Get(c.Tx, editable[0].key()), nil
	case len(editable) > 1:
		return nil, refusal.Newf("Several players have a note of that title. Open the one that you mean with /note show.")
	case len(found) > 0:
		return nil, refusal.Newf("%s is not your note.", found[0].Title)
	case isRef(query):
		return nil, errGone
	}
	// To reveal the wrong secret could not be made good, so a near miss is only offered.
	like := names.Suggest(query, titlesOf(listed(c, (*Note).isEditable)), commands.MaxSuggestions)
	if len(like) > 0 {
		return nil, refusal.Newf("You have no note called \"%.60s\". Did you mean %s?", query, names.Or(like))
	}
	return nil, refusal.Newf("You have no note called \"%.60s\". /note show lists them.", query)
}
