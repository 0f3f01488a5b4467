package storage

import (
	"maps"
	"slices"

	"lawspeaker/rules/table"
)

// FitFairly leaves out entries, given oldest first, until their sizes fit a room. It takes the oldest of those authors
// who wrote the most, so that one person's flood pushes out nobody else's.
func FitFairly(entries []Entry, room int, size func(Entry) int) []Entry {
	written := map[table.UserID]int{}
	for _, entry := range entries {
		written[entry.Author] += size(entry)
	}
	share := fairShare(slices.Sorted(maps.Values(written)), room)
	return slices.DeleteFunc(slices.Clone(entries), func(entry Entry) bool {
		over := written[entry.Author] > share
		written[entry.Author] -= size(entry)
		return over
	})
}

// fairShare is the most that anyone gets, if those who want less get all that they want. The wants rise.
func fairShare(wants []int, room int) int {
	left := room
	for at, want := range wants {
		if share := left / (len(wants) - at); want > share {
			return share
		}
		left -= want
	}
	return room
}
