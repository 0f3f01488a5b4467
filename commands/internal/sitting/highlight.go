package sitting

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// HighlightKind is keyed by the session's number, a colon and the number of the entry that made them.
// No two commands share a document, so none stands in the way of undoing another.
var HighlightKind = storage.Kind[[]table.Highlight]{Name: "highlights"}

// Highlight keeps for the recap something that the whole table has been told.
// What happens between sessions is the aftermath of the last.
func Highlight(c *commands.Context, matter table.Matter, text string) {
	var sessions table.Sessions
	if !records.Sessions.Peek(c.Tx, records.Only, &sessions) || sessions.Opened == 0 {
		return
	}
	key := fmt.Sprintf("%d:%012d", sessions.Opened, c.Tx.NextNumber())
	told := append(*HighlightKind.Get(c.Tx, key), table.Highlight{Matter: matter, Text: text})
	HighlightKind.Save(c.Tx, key, &told)
}

// Highlights lists a session's, oldest first.
func Highlights(c *commands.Context, session int) (all []table.Highlight) {
	blank := func() *[]table.Highlight { return new([]table.Highlight) }
	for _, told := range HighlightKind.PeekAll(c.Tx, fmt.Sprintf("%d:", session), blank) {
		all = append(all, *told...)
	}
	return all
}
