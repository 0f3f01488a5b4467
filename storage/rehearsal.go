package storage

import "maps"

// Rehearse runs work on a copy of the Tx whose changes go nowhere, so a reader can use it too.
// Work sees its own changes when it loads a document, but not when it lists them.
func (tx *Tx) Rehearse(work func(*Tx) error) error {
	copied := newTx(tx.conn, tx.server)
	copied.campaign, copied.rehearsal = tx.campaign, true
	maps.Copy(copied.known.documents, tx.known.documents)
	maps.Copy(copied.known.headings, tx.known.headings)
	err := work(copied)
	tx.broken = tx.broken || copied.broken
	tx.fail(copied.err)
	return err
}
