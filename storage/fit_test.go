package storage_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

func TestFitFairly(t *testing.T) {
	t.Parallel()
	var entries []storage.Entry
	for at, author := range []table.UserID{"gm", "ann", "gm", "flood", "flood", "flood", "flood", "flood"} {
		entries = append(entries, storage.Entry{Number: int64(at + 1), Author: author})
	}
	for room, want := range map[int][]int64{8: {1, 2, 3, 4, 5, 6, 7, 8}, 6: {1, 2, 3, 6, 7, 8}, 3: {2, 3, 8}, 0: nil} {
		var kept []int64
		for _, entry := range storage.FitFairly(entries, room, func(storage.Entry) int { return 1 }) {
			kept = append(kept, entry.Number)
		}
		if !slices.Equal(kept, want) {
			t.Errorf("room for %d: kept %v, want %v", room, kept, want)
		}
	}
}
