package recap

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const (
	pageLength = 200
	// mostText keeps a log within what Discord takes, even once it is escaped. Each line's prefix takes some of it.
	mostText     = 4 << 20
	prefixLength = 20
)

// A journal is the public part of a session's entries that stand, oldest first.
type journal struct {
	entries []storage.Entry
	leftOut int
}

func readJournal(c *commands.Context, session *table.Session) journal {
	search := storage.Search{Standing: true}
	if session.LastEntry > 0 {
		search.Before = session.LastEntry + 1
	}
	var all []storage.Entry
	for more := true; more; {
		page := c.Tx.Entries(search, pageLength)
		more = len(page) == pageLength && page[pageLength-1].Number > session.FirstEntry
		for _, entry := range page {
			search.Before = entry.Number
			if entry.Number >= session.FirstEntry && entry.Public != "" && entry.Flags&storage.Reversal == 0 {
				all = append(all, storage.Entry{Author: entry.Author, At: entry.At, Public: entry.Public})
			}
		}
	}
	slices.Reverse(all)
	kept := storage.FitFairly(all, mostText, func(entry storage.Entry) int { return prefixLength + len(entry.Public) })
	return journal{entries: kept, leftOut: len(all) - len(kept)}
}

// omission is empty for a whole log.
func (j journal) omission() string {
	if j.leftOut == 0 {
		return ""
	}
	return fmt.Sprintf("To fit one file, the log leaves out %d entries: the oldest of whoever made the most. /log has them all.", j.leftOut)
}
