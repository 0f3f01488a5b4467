package storage

import "bytes"

// selectOutlines gives one row, since crossing into SQLite for each would cost more than the reading.
const selectOutlines = `SELECT group_concat(outline, char(10)) FROM documents INDEXED BY outlines WHERE outline IS NOT NULL AND ` + ofPrefix

// insertDocument makes the outline too. SQLite writes JSON without line breaks.
const insertDocument = `INSERT OR REPLACE INTO documents
	VALUES (?, ?, ?, ?, ?, ?, ?, iif(?3 IN ('character', 'combatant'), json_remove(?7, '$.sheet'), NULL))`

// Outlines decodes, without their sheets and in no set order, the characters or combatants whose keys start with prefix.
// The command does not depend on them.
func (k Kind[T]) Outlines(tx *Tx, prefix string, blank func() *T) (outlines []*T) {
	var lines []byte
	tx.row([]any{&lines}, selectOutlines, tx.server, k.at(tx, "").campaign, k.Name, prefix)
	for line := range bytes.Lines(lines) {
		if outline := blank(); k.decode(tx, line, outline) {
			outlines = append(outlines, outline)
		}
	}
	return outlines
}
