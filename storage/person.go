package storage

import (
	"database/sql"
	"encoding/json"
	"strings"

	"lawspeaker/rules/table"
)

// Erased stands wherever the id of an erased user stood.
const Erased table.UserID = "erased"

// ofPerson is the condition on a document that is a user's own: they are its owner, or its key, or a part of its key between slashes.
const ofPerson = `(owner = ?2 OR instr('/' || key || '/', '/' || ?2 || '/'))`

// Meet notes that the server's data may name a user, so that ServersOf can find it.
func (tx *Tx) Meet(user table.UserID) {
	if user == "" || tx.known.people[string(user)] {
		return
	}
	if !tx.row([]any{new(int)}, `SELECT 1 FROM people WHERE server = ? AND user = ?`, tx.server, string(user)) {
		tx.exec(`INSERT INTO people VALUES (?, ?)`, tx.server, string(user))
		tx.exec(`INSERT OR IGNORE INTO servers (server) VALUES (?)`, tx.server)
	}
	tx.known.people[string(user)] = true
	tx.known.size += rowOverhead
}

// ServersOf lists this server, and all others that have met a user.
func (tx *Tx) ServersOf(user table.UserID) []string {
	return queryAll(tx, scanText, `SELECT server FROM people WHERE user = ? UNION SELECT ?`, string(user), tx.server)
}

// Visit turns to a server for as long as work takes. What work changes is not journalled.
func (tx *Tx) Visit(server string, work func()) {
	home := tx.scope
	tx.scope = scope{server: server, known: newMemo()}
	work()
	tx.scope = home
	tx.known, tx.swept = newMemo(), true
}

// DocumentsOf lists a user's own documents in the campaign, or outside one, in the server itself.
func (tx *Tx) DocumentsOf(user table.UserID) []Document {
	return queryAll(tx, scanDocument, selectDocuments+`WHERE server = ?1 AND `+ofPerson+` AND campaign = ?3 ORDER BY kind, key`,
		tx.server, string(user), tx.campaign)
}

// EntriesOf lists a user's entries in the campaign, or outside one, those of no campaign.
func (tx *Tx) EntriesOf(user table.UserID) []Entry {
	if tx.campaign != 0 {
		return tx.entries(ofCampaign+` AND author = ? ORDER BY number`, string(user))
	}
	return tx.entries(`campaign = 0 AND server = ? AND campaign = ? AND author = ? ORDER BY at`, string(user))
}

// Erase takes a user out of the server. Their own documents go, and their entries lose all that they said.
// Elsewhere their id becomes Erased, and mention, which is how a text names them, becomes anonymous.
// Nothing done before can be undone after.
func (tx *Tx) Erase(user table.UserID, mention, anonymous string) {
	id := string(user)
	tx.erase(`DELETE FROM documents WHERE server = ?1 AND `+ofPerson, tx.server, id)
	tx.erase(`DELETE FROM people WHERE server = ? AND user = ?`, tx.server, id)
	tx.erase(`DELETE FROM touches WHERE server = ?`, tx.server)
	tx.erase(`UPDATE journal SET author = ?3, dice = '', public = '(erased)', secret = '', secret_data = '', for_gm = ''
		WHERE `+ofServer+` AND author = ?2`, tx.server, id, string(Erased))
	for old, replacement := range map[string]string{
		mention: anonymous, escaped(mention): escaped(anonymous), `"` + escaped(id) + `"`: `"` + string(Erased) + `"`,
	} {
		const naming = ` WHERE server = ?1 AND instr(body, ?2)`
		tx.erase(`UPDATE documents SET body = replace(body, ?2, ?3), outline = replace(outline, ?2, ?3)`+naming, tx.server, old, replacement)
		tx.erase(`UPDATE outbox SET body = replace(body, ?2, ?3)`+naming, tx.server, old, replacement)
		tx.erase(`UPDATE journal SET public = replace(public, ?2, ?3), secret = replace(secret, ?2, ?3),
			secret_data = replace(secret_data, ?2, ?3), for_gm = replace(for_gm, ?2, ?3)
			WHERE server = ?1 AND campaign <> 0 AND instr(public || secret || secret_data || for_gm, ?2)`, tx.server, old, replacement)
	}
}

// escaped is text as it stands inside a JSON string.
func escaped(text string) string {
	// A string always encodes.
	quoted, _ := json.Marshal(text)
	return strings.TrimSuffix(string(quoted[1:]), `"`)
}

func scanText(rows *sql.Rows) (text string, err error) {
	err = rows.Scan(&text)
	return text, err
}
