package storage

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"

	"lawspeaker/rules/table"
)

// Erased stands wherever the id of an erased user stood.
const Erased table.UserID = "erased"

// Revise rewrites the past of each document of the kind that names a user, now or in a state that is kept for undo.
// Edit gets all of one document's states, newest first. Since they change alike, undo and redo go on as before.
func (k Kind[T]) Revise(tx *Tx, user table.UserID, blank func() *T, edit func(key string, states []*T)) {
	const naming = ` WHERE server = ?1 AND campaign = ?2 AND kind = ?3 AND instr(body, ?4)`
	keys := queryAll(tx, scanText, `SELECT key FROM documents`+naming+` UNION SELECT key FROM touches`+naming,
		tx.server, k.at(tx, "").campaign, k.Name, quoted(string(user)))
	for _, key := range keys {
		at := k.at(tx, key)
		versions := tx.versions(at)
		states := make([]*T, len(versions))
		for i, each := range versions {
			states[i] = blank()
			k.decode(tx, each.body, states[i])
		}
		edit(key, states)
		for i, each := range versions {
			tx.overwrite(at, each, k.encode(tx, key, states[i]))
		}
	}
}

// A version is one state of a document: the present one, or with a row's id, one that is kept among the touches.
type version struct {
	touch sql.NullInt64
	body  []byte
}

func (tx *Tx) versions(at address) []version {
	const ofDocument = ` WHERE server = ?1 AND campaign = ?2 AND kind = ?3 AND key = ?4 AND body IS NOT NULL`
	return queryAll(tx, func(rows *sql.Rows) (v version, err error) {
		err = rows.Scan(&v.touch, &v.body)
		return v, err
	}, `SELECT NULL AS touch, body FROM documents`+ofDocument+` UNION ALL SELECT rowid, body FROM touches`+ofDocument+`
		ORDER BY touch DESC NULLS FIRST`, tx.server, at.campaign, at.Kind, at.Key)
}

func (tx *Tx) overwrite(at address, old version, next state) {
	if old.touch.Valid {
		tx.erase(`UPDATE touches SET name = ?, owner = ?, body = ? WHERE rowid = ?`, next.name, next.owner, string(next.body), old.touch)
		return
	}
	tx.erase(insertDocument, tx.server, at.campaign, at.Kind, at.Key, next.name, next.owner, string(next.body))
}

// Forget deletes a document for good, with its past. Undoing an entry that wrote it puts back only the rest.
func (k Kind[T]) Forget(tx *Tx, key string) {
	tx.forget(`server = ? AND campaign = ? AND kind = ? AND key = ?`, tx.server, k.at(tx, key).campaign, k.Name, key)
}

// forget takes a condition that fits both documents and touches.
func (tx *Tx) forget(condition string, args ...any) {
	// An entry that wrote nothing else is left with nothing to undo, so it must not stand in the way of another.
	var emptied string
	tx.row([]any{&emptied}, `SELECT json_group_array(entry) FROM (
		SELECT entry FROM touches own WHERE `+condition+` AND wrote GROUP BY entry
		HAVING count(*) = (SELECT count(*) FROM touches WHERE entry = own.entry AND wrote))`, args...)
	tx.erase(`UPDATE journal SET flags = flags & ~? WHERE id IN (SELECT value FROM json_each(?))`, int64(Changed), emptied)
	tx.erase(`DELETE FROM touches WHERE entry IN (SELECT value FROM json_each(?))`, emptied)
	tx.erase(`DELETE FROM touches WHERE `+condition, args...)
	tx.erase(`DELETE FROM documents WHERE `+condition, args...)
}

// Erase takes a user out of the server. Their own documents go, and their entries lose all that they said.
// Elsewhere their id becomes Erased, and mention, which is how a text names them, becomes anonymous.
// Revise first whatever they own that must stay.
func (tx *Tx) Erase(user table.UserID, mention, anonymous string) {
	id := string(user)
	tx.forget(`server = ?1 AND `+ofPerson, tx.server, id)
	tx.erase(`DELETE FROM people WHERE server = ? AND user = ?`, tx.server, id)
	tx.unquote(id)
	tx.erase(`UPDATE journal SET author = ?3, dice = '', public = '(erased)', secret = '', secret_data = '', for_gm = '', again = ''
		WHERE `+ofServer+` AND author = ?2`, tx.server, id, string(Erased))
	tx.replace(mention, anonymous)
	tx.replace(escaped(mention), escaped(anonymous))
	tx.replace(quoted(id), quoted(string(Erased)))
}

// unquote cuts a user's words from the undos of their entries, which the first release logged as "#4 (roll): their words".
func (tx *Tx) unquote(id string) {
	for _, column := range []string{"public", "secret"} {
		tx.erase(fmt.Sprintf(`UPDATE journal SET %[1]s = substr(%[1]s, 1, instr(%[1]s, '): '))
			WHERE server = ?1 AND campaign <> 0 AND instr(%[1]s, '): ') AND (campaign, number) IN
			(SELECT campaign, undone_by FROM journal WHERE server = ?1 AND campaign <> 0 AND author = ?2)`, column), tx.server, id)
	}
}

func (tx *Tx) replace(old, replacement string) {
	const naming = ` WHERE server = ?1 AND instr(body, ?2)`
	tx.erase(`UPDATE documents SET body = replace(body, ?2, ?3)`+naming, tx.server, old, replacement)
	tx.erase(`UPDATE touches SET body = replace(body, ?2, ?3)`+naming, tx.server, old, replacement)
	tx.erase(`UPDATE outbox SET body = replace(body, ?2, ?3)`+naming, tx.server, old, replacement)
	tx.erase(`UPDATE journal SET public = replace(public, ?2, ?3), secret = replace(secret, ?2, ?3),
		secret_data = replace(secret_data, ?2, ?3), for_gm = replace(for_gm, ?2, ?3)
		WHERE server = ?1 AND campaign <> 0 AND instr(public || secret || secret_data || for_gm, ?2)`, tx.server, old, replacement)
}

// quoted is text as a JSON string.
func quoted(text string) string {
	// A string always encodes.
	encoded, _ := json.Marshal(text)
	return string(encoded)
}

// escaped is text as it stands inside a JSON string.
func escaped(text string) string { return strings.TrimSuffix(quoted(text)[1:], `"`) }
