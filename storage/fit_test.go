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
	slices.Reverse(entries)
	for room, want := range map[int][]int64{8: {1, 2, 3, 4, 5, 6, 7, 8}, 6: {1, 2, 3, 6, 7, 8}, 3: {2, 3, 8}, 0: nil} {
		var kept []int64
		fitted, leftOut := storage.FitFairly(slices.Values(entries), room, func(storage.Entry) int { return 1 })
		for _, entry := range slices.Backward(fitted) {
			kept = append(kept, entry.Number)
		}
		if !slices.Equal(kept, want) || leftOut != len(entries)-len(want) {
			t.Errorf("room for %d: kept %v and left out %d, want %v", room, kept, leftOut, want)
		}
	}
}
