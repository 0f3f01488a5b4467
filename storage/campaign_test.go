package storage_test

import (
	"errors"
	"testing"
	"time"

	"lawspeaker/storage"
)

func TestACampaignCanBeCopiedAndDeleted(t *testing.T) {
	store, due := open(t, newPath(t), storage.Discord), time.Date(2027, 3, 12, 22, 30, 0, 0, time.UTC)
	err := errors.Join(add(t.Context(), store, "a", succeed), add(t.Context(), store, "b", succeed))
	err = errors.Join(err, store.Write(t.Context(), "home", func(tx *storage.Tx) error {
		tx.Enter(1)
		tx.SaveJob(storage.Job{Name: "end", Due: due})
		documents, entries, jobs := tx.Documents(), tx.Journal(10), tx.Jobs()
		tx.DeleteCampaign()
		tx.Enter(1)
		if len(tx.Documents())+len(tx.Journal(10))+len(tx.Jobs()) > 0 || tx.NextNumber() != 1 {
			t.Error("something outlived its campaign")
		}

		tx.Enter(2)
		tx.SaveDocument(documents[0])
		tx.SaveJob(jobs[0])
		for _, entry := range entries {
			tx.CopyEntry(entry)
		}
		tx.ReserveIDs(40)
		tx.ReserveIDs(7)
		n, next, id := *counters.Get(tx, "n"), tx.NextNumber(), tx.NewID()
		if n != 2 || next != 3 || id != 41 || !tx.Job("end").Due.Equal(due) {
			t.Errorf("the copy counts %d, goes on at entry %d and gives id %d; want 2, 3 and 41", n, next, id)
		}
		if last, _ := tx.Entry(2); !errors.Is(tx.Undo(last), storage.ErrPruned) {
			t.Error("a copied entry could be undone")
		}
		return nil
	}))
	if err != nil || count(t, store, "home") != 0 {
		t.Errorf("the deleted campaign still counts (%v)", err)
	}
}
