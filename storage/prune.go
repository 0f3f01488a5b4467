package storage

// Prune forgets the earlier states kept for the campaign's entries numbered from first to last. The entries stay.
// All older ones must have been pruned, since nothing is left to show that these depend on them.
func (tx *Tx) Prune(first, last int64) {
	tx.exec(`DELETE FROM touches WHERE entry IN (SELECT id FROM journal WHERE `+ofCampaign+` AND number BETWEEN ? AND ?)`,
		tx.server, tx.campaign, first, last)
}

// PruneEachAuthor keeps the earlier states of only so many of each author's newest changes in the campaign,
// so that however much one person does, the others can undo as far back as before.
func (tx *Tx) PruneEachAuthor(keep int) {
	tx.seal(`SELECT id FROM (
		SELECT id, row_number() OVER (PARTITION BY author ORDER BY id DESC) AS newer FROM journal
		WHERE id IN (SELECT entry FROM touches WHERE server = ?1 AND campaign IN (0, ?2)) AND +campaign = ?2
	) WHERE newer > ?3`, tx.server, tx.campaign, keep)
}

// seal forgets the earlier states of the entries that a query picks, which can then be neither undone nor redone.
// Of those in force, the last to touch each document leaves a mark, so that nothing that it depends on is undone under it.
func (tx *Tx) seal(entries string, args ...any) {
	var ids string
	tx.row([]any{&ids}, `SELECT json_group_array(id) FROM (`+entries+`)`, args...)
	if ids == "[]" {
		return
	}
	const sealed = `entry IN (SELECT value FROM json_each(?1))`
	tx.exec(`DELETE FROM touches WHERE `+sealed+` AND rowid NOT IN (
		SELECT mark FROM (SELECT touches.rowid AS mark, max(entry) FROM touches JOIN journal ON id = entry
			WHERE `+sealed+` AND `+inForce+` GROUP BY touches.campaign, kind, key))`, ids)
	tx.exec(`UPDATE touches SET wrote = 0, name = '', owner = '', body = NULL WHERE `+sealed, ids)
}
