package storage_test

import (
	"errors"
	"testing"

	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// inCampaign runs work as one command.
func inCampaign(t *testing.T, store *storage.Store, work func(*storage.Tx) error) error {
	t.Helper()
	return store.Write(t.Context(), "home", func(tx *storage.Tx) error {
		tx.Enter(1)
		return work(tx)
	})
}

func undo(t *testing.T, store *storage.Store, number int64) error {
	t.Helper()
	return inCampaign(t, store, func(tx *storage.Tx) error {
		entry, _ := tx.Entry(number)
		if err := tx.Undo(entry); err != nil {
			return err
		}
		return tx.Record(storage.Entry{Flags: storage.Reversal})
	})
}

func TestOnePersonsFloodShortensOnlyTheirOwnUndo(t *testing.T) {
	store := open(t, newPath(t), storage.Discord)
	raise := func(author table.UserID, key string) {
		err := inCampaign(t, store, func(tx *storage.Tx) error {
			counters.Save(tx, key, new(*counters.Get(tx, key)+1))
			tx.PruneEachAuthor(3)
			return tx.Record(storage.Entry{Author: author})
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	raise("gm", "campaign")
	raise("gm", "own")
	raise("gm", "shared")
	raise("stranger", "shared")
	for range 20 {
		raise("stranger", "flood")
	}

	if err := undo(t, store, 2); err != nil {
		t.Errorf("the GM's change is out of reach: %v", err)
	}
	if later, ok := errors.AsType[*storage.DependentError](undo(t, store, 3)); !ok || later.Number != 4 {
		t.Errorf("entry 3 is held by %v, want entry 4, which is pruned but built on it", later)
	}
	// The last pruning came before entry 24 was recorded.
	for number := int64(24); number > 20; number-- {
		if err := undo(t, store, number); err != nil {
			t.Errorf("entry %d: %v", number, err)
		}
	}
	if err := undo(t, store, 20); !errors.Is(err, storage.ErrPruned) {
		t.Errorf("entry 20: %v, want it pruned", err)
	}
}
