package storage

import (
	"iter"
	"maps"
	"slices"

	"lawspeaker/rules/table"
)

// FitFairly keeps as many entries as fit a room, and counts the rest. It takes and returns them newest first.
// It leaves out the oldest of those authors who wrote the most, so that one person's flood pushes out nobody else's.
// It never holds more than fits, and so goes through the entries twice if some do not.
func FitFairly(entries iter.Seq[Entry], room int, size func(Entry) int) (kept []Entry, leftOut int) {
	written, total := map[table.UserID]int{}, 0
	for entry := range entries {
		written[entry.Author] += size(entry)
		total += size(entry)
		if total <= room {
			kept = append(kept, entry)
		}
	}
	if total <= room {
		return kept, 0
	}
	share := fairShare(slices.Sorted(maps.Values(written)), room)
	kept = kept[:0]
	clear(written)
	for entry := range entries {
		written[entry.Author] += size(entry)
		if written[entry.Author] <= share {
			kept = append(kept, entry)
		} else {
			leftOut++
		}
	}
	return kept, leftOut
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
