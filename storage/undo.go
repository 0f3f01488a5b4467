package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"lawspeaker/rules/table/names"
)

// Why an entry cannot be undone.
var (
	ErrPruned    = errors.New("its earlier state is no longer kept")
	ErrNameTaken = errors.New("a name that it would bring back is in use")
)

// A DependentError names the newest later entry that relied on what an entry wrote.
type DependentError struct {
	// Number is 0 if that entry is another campaign's.
	Number int64
}

func (e *DependentError) Error() string { return fmt.Sprintf("entry %d depends on it", e.Number) }

// Undo puts back the documents that an entry changed. The caller records a Reversal next.
func (tx *Tx) Undo(entry Entry) error {
	if err := tx.findDependent(entry); err != nil {
		return err
	}
	if err := tx.restore(entry); err != nil {
		return err
	}
	tx.exec(`DELETE FROM touches WHERE entry = ?`, entry.id)
	tx.exec(`UPDATE journal SET undone_by = ? WHERE id = ?`, tx.NextNumber(), entry.id)
	return nil
}

// Rewind puts back what some entries changed, given oldest first, as a change of the present command's own.
// They stand in the journal, and can still be undone after it.
func (tx *Tx) Rewind(numbers []int64) error {
	for _, number := range slices.Backward(numbers) {
		entry, found := tx.Entry(number)
		if !found {
			return ErrPruned
		}
		if later, depends := errors.AsType[*DependentError](tx.findDependent(entry)); depends && !slices.Contains(numbers, later.Number) {
			return later
		}
		if err := tx.restore(entry); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) restore(entry Entry) error {
	writes := queryAll(tx, func(rows *sql.Rows) (t touch, err error) {
		err = rows.Scan(&t.campaign, &t.Kind, &t.Key, &t.before.name, &t.before.owner, &t.before.body)
		return t, err
	}, `SELECT campaign, kind, key, name, owner, body FROM touches WHERE entry = ? AND wrote`, entry.id)
	if len(writes) == 0 && entry.Flags&Changed != 0 {
		return ErrPruned
	}
	for _, write := range writes {
		tx.put(write.address, write.before)
	}
	for _, write := range writes {
		if write.before.name != "" && tx.nameTaken(write.address, write.before.name) {
			return ErrNameTaken
		}
	}
	return nil
}

func (tx *Tx) findDependent(entry Entry) error {
	// The first entry made the campaign, which every other relies on.
	if entry.Number == 1 {
		if last := tx.Entries(Search{AnyOf: Changed, Standing: true}, 1); len(last) > 0 && last[0].Number > 1 {
			return &DependentError{last[0].Number}
		}
	}
	var dependent DependentError
	if tx.row([]any{&dependent.Number}, `
		SELECT iif(campaign = ?, number, 0) FROM journal WHERE id = (
			SELECT max(later.entry) FROM touches own JOIN touches later USING (server, campaign, kind, key)
			WHERE own.entry = ? AND own.wrote AND later.entry > own.entry)`, tx.campaign, entry.id) {
		return &dependent
	}
	return nil
}

func (tx *Tx) nameTaken(at address, name string) bool {
	others := queryAll(tx, scanText, `SELECT name FROM documents WHERE server = ? AND campaign = ? AND kind = ? AND key <> ?`, tx.server, at.campaign, at.Kind, at.Key)
	_, taken := names.Exact(name, others)
	return taken
}

// Prune forgets the earlier states kept for the campaign's entries numbered from first to last. The entries stay.
func (tx *Tx) Prune(first, last int64) {
	tx.exec(`DELETE FROM touches WHERE entry IN (SELECT id FROM journal WHERE `+ofCampaign+` AND number BETWEEN ? AND ?)`,
		tx.server, tx.campaign, first, last)
}
