package recap

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const (
	// maxText keeps a log within what Discord takes, even once it is escaped. Each line's prefix takes some of it.
	maxText      = 4 << 20
	prefixLength = 20
)

// A journal is the public part of a session's entries that stand, oldest first.
type journal struct {
	entries []storage.Entry
	leftOut int
}

func readJournal(c *commands.Context, session *table.Session) journal {
	search := storage.Search{After: session.FirstEntry - 1, NoneOf: storage.Reversal, Standing: true}
	if session.LastEntry > 0 {
		search.Before = session.LastEntry + 1
	}
	public := func(yield func(storage.Entry) bool) {
		for entry := range c.Tx.AllEntries(search) {
			if entry.Public != "" && !yield(storage.Entry{Author: entry.Author, At: entry.At, Public: entry.Public}) {
				return
			}
		}
	}
	kept, leftOut := storage.FitFairly(public, maxText, func(entry storage.Entry) int { return prefixLength + len(entry.Public) })
	slices.Reverse(kept)
	return journal{entries: kept, leftOut: leftOut}
}

// omission is empty for a whole log.
func (j journal) omission() string {
	if j.leftOut == 0 {
		return ""
	}
	return fmt.Sprintf("To fit one file, the log leaves out %d entries: the oldest of whoever made the most. /log has them all.", j.leftOut)
}
