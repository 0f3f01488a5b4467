package storage

import (
	"database/sql"

	"lawspeaker/rules/table"
)

// ofPerson is the condition on a document that is a user's own: they are its owner, or its key, or a part of its key between slashes.
const ofPerson = `(owner = ?2 OR instr('/' || key || '/', '/' || ?2 || '/'))`

// Meet notes that the server's data may name a user, so that ServersOf can find it.
func (tx *Tx) Meet(user table.UserID) {
	if user == "" || tx.known.people[string(user)] {
		return
	}
	if !tx.exists(`SELECT 1 FROM people WHERE server = ? AND user = ?`, tx.server, string(user)) {
		tx.exec(`INSERT INTO people VALUES (?, ?)`, tx.server, string(user))
		tx.exec(`INSERT OR IGNORE INTO servers (server) VALUES (?)`, tx.server)
	}
	tx.known.people[string(user)] = true
	tx.known.size += rowOverhead
}

// People lists the users whom this server has met.
func (tx *Tx) People() []table.UserID {
	return queryAll(tx, func(rows *sql.Rows) (user table.UserID, err error) {
		err = rows.Scan(&user)
		return user, err
	}, `SELECT user FROM people WHERE server = ? ORDER BY user`, tx.server)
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

func scanText(rows *sql.Rows) (text string, err error) {
	err = rows.Scan(&text)
	return text, err
}
