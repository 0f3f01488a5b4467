package storage

import (
	"bytes"
	"errors"
)

// ErrMovedOn means that an undone entry would no longer do what it did.
var ErrMovedOn = errors.New("what it worked with has changed since")

// UndoneBy returns the entry that an undo took back.
func (tx *Tx) UndoneBy(undo Entry) (Entry, bool) {
	return first(tx.entries(ofCampaign+` AND number < ?3 AND undone_by = ?3 ORDER BY number DESC LIMIT 1`, undo.Number))
}

// Redo puts an undone entry back in force, in its old place in the journal. The caller records a Reversal with Again next.
func (tx *Tx) Redo(entry, undo Entry) error {
	left := tx.kept(undo, false)
	if entry.Flags&Changed != 0 && len(left) == 0 {
		return ErrPruned
	}
	if err := tx.CheckUndo(entry); err != nil {
		return err
	}
	for _, document := range left {
		if !bytes.Equal(tx.fetch(document.address).body, document.before.body) {
			return ErrMovedOn
		}
	}
	if err := tx.restore(undo); err != nil {
		return err
	}
	tx.exec(`DELETE FROM touches WHERE entry = ?`, undo.id)
	tx.setUndoneBy(entry, 0)
	tx.setUndoneBy(undo, tx.NextNumber())
	return nil
}

// LastWriter returns the entry that last wrote a document, of whichever campaign it is, while its earlier state is kept.
func (k Kind[T]) LastWriter(tx *Tx, key string) (Entry, bool) {
	return first(tx.selectEntries(`id = (SELECT max(entry) FROM touches
		WHERE server = ? AND campaign = ? AND kind = ? AND key = ? AND wrote)`,
		tx.server, k.at(tx, key).campaign, k.Name, key))
}
