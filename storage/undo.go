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

// CheckUndo reports what stands in the way of undoing an entry, short of a name that is taken.
func (tx *Tx) CheckUndo(entry Entry) error {
	if entry.Flags&Changed != 0 && !tx.exists(`SELECT 1 FROM touches WHERE entry = ? AND wrote`, entry.id) {
		return ErrPruned
	}
	return tx.findDependent(entry)
}

// Undo puts back the documents that an entry changed. The caller records a Reversal next.
func (tx *Tx) Undo(entry Entry) error {
	if err := tx.CheckUndo(entry); err != nil {
		return err
	}
	// The reversal notes how these stand, since a redo is right only while they stay so.
	for _, read := range tx.kept(entry, false) {
		tx.touch(read.address, nil).premise = true
	}
	tx.setUndoneBy(entry, tx.NextNumber())
	return tx.restore(entry)
}

func (tx *Tx) setUndoneBy(entry Entry, number int64) {
	tx.exec(`UPDATE journal SET undone_by = ? WHERE id = ?`, number, entry.id)
}

// Made lists the headings of the documents of one kind that an entry brought into being, and so that undoing it would remove.
func (k Kind[T]) Made(tx *Tx, entry Entry) (made []Heading) {
	for _, write := range tx.kept(entry, true) {
		if write.Kind == k.Name && write.before.body == nil {
			now := tx.fetch(write.address)
			made = append(made, Heading{Key: write.Key, Name: now.name, Owner: now.owner})
		}
	}
	return made
}

// Rewind puts back what some entries changed, given oldest first, as a change of the present command's own.
// They stand in the journal, and can still be undone after it.
func (tx *Tx) Rewind(numbers []int64) error {
	for _, number := range slices.Backward(numbers) {
		entry, found := tx.Entry(number)
		if !found {
			return ErrPruned
		}
		err := tx.CheckUndo(entry)
		later, depends := errors.AsType[*DependentError](err)
		if err == nil || (depends && slices.Contains(numbers, later.Number)) {
			err = tx.restore(entry)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// kept lists the documents that an entry wrote, or those that it only read, each with the state that is kept for it.
func (tx *Tx) kept(entry Entry, wrote bool) []touch {
	return queryAll(tx, func(rows *sql.Rows) (t touch, err error) {
		err = rows.Scan(&t.campaign, &t.Kind, &t.Key, &t.before.name, &t.before.owner, &t.before.body)
		return t, err
	}, `SELECT campaign, kind, key, name, owner, body FROM touches WHERE entry = ? AND wrote = ?`, entry.id, wrote)
}

func (tx *Tx) restore(entry Entry) error {
	writes := tx.kept(entry, true)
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

// inForce is the condition on an entry whose changes count: it is not undone, and is no undo or redo.
var inForce = fmt.Sprintf(`undone_by = 0 AND NOT flags & %d`, Reversal)

func (tx *Tx) findDependent(entry Entry) error {
	// The first entry made the campaign, which every other relies on.
	if entry.Number == 1 {
		last, found := tx.Newest(Search{AnyOf: Changed, Standing: true})
		if found && last.Number > 1 {
			return &DependentError{Number: last.Number}
		}
	}
	var dependent DependentError
	found := tx.row([]any{&dependent.Number}, `
		SELECT iif(journal.campaign = ?, number, 0)
		FROM touches own CROSS JOIN touches later USING (server, campaign, kind, key) CROSS JOIN journal ON id = later.entry
		WHERE own.entry = ? AND own.wrote AND later.entry > own.entry AND `+inForce+` ORDER BY id DESC LIMIT 1`, tx.campaign, entry.id)
	if found {
		return &dependent
	}
	return nil
}

func (tx *Tx) nameTaken(at address, name string) bool {
	others := queryAll(tx, scanText, `SELECT name FROM documents WHERE server = ? AND campaign = ? AND kind = ? AND key <> ?`,
		tx.server, at.campaign, at.Kind, at.Key)
	_, taken := names.Exact(name, others)
	return taken
}
