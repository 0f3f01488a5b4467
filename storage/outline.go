package storage

// selectOutlines gives one row, since crossing into SQLite for each would cost more than the reading.
const selectOutlines = `SELECT '[' || group_concat(outline) || ']' FROM documents INDEXED BY outlines WHERE outline IS NOT NULL AND ` + ofPrefix

// insertDocument makes the outline too.
const insertDocument = `INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, CASE ?3
	WHEN 'character' THEN json_insert(json_remove(?7, '$.sheet'), '$.name', ?5)
	WHEN 'combatant' THEN json_remove(?7, '$.sheet', '$.state', '$.order', '$.casting') END)`

// Outlines decodes the little that a list needs of the characters or combatants whose keys start with prefix.
// They come in no set order, and the command does not depend on them.
func Outlines[T any](tx *Tx, kind, prefix string) (outlines []*T) {
	var list []byte
	tx.row([]any{&list}, selectOutlines, tx.server, tx.campaign, kind, prefix)
	Kind[[]*T]{Name: kind}.decode(tx, list, &outlines)
	return outlines
}
