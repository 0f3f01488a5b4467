package recap

import (
	"slices"
	"time"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const (
	pageLength = 200
	// mostRead and mostText keep a session that ran for months quick to read, and its log within what Discord takes.
	mostRead = 10_000
	mostText = 1 << 20
)

// An event is the public part of a journal entry that stands.
type event struct {
	at   time.Time
	text string
}

// A journal is a session's events, oldest first.
type journal struct {
	events []event
	// cut means that the earliest are left out.
	cut bool
}

func readJournal(c *commands.Context, session *table.Session) (j journal) {
	search, read, size := storage.Search{Standing: true}, 0, 0
	if session.LastEntry > 0 {
		search.Before = session.LastEntry + 1
	}
	for more := true; more && !j.cut; {
		page := c.Tx.Entries(search, pageLength)
		more = len(page) == pageLength && page[pageLength-1].Number > session.FirstEntry
		for _, entry := range page {
			search.Before = entry.Number
			if entry.Number >= session.FirstEntry && entry.Public != "" && entry.Flags&storage.Reversal == 0 {
				j.events, size = append(j.events, event{entry.At, entry.Public}), size+len(entry.Public)
			}
		}
		read += len(page)
		j.cut = more && (read >= mostRead || size >= mostText)
	}
	slices.Reverse(j.events)
	return j
}
