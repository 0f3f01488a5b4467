package storage

import (
	"database/sql"
	"time"
)

// A Server is one that has data here.
type Server struct {
	ID string
	// Left is when the bot was found to be gone from it, or zero.
	Left time.Time
}

// serverTables have rows that belong to a server and to none of its campaigns.
var serverTables = []string{"sequences", "people", "servers"}

// Servers lists the servers that have data.
func (s *Store) Servers() ([]Server, error) {
	return queryAcross(s, func(rows *sql.Rows) (server Server, err error) {
		var left sql.NullInt64
		err = rows.Scan(&server.ID, &left)
		server.Left = fromMillis(left)
		return server, err
	}, `SELECT server, left_at FROM servers WHERE `+inRealm, s.realm)
}

// SetLeft notes when the bot left the server. The zero time means that it is there.
func (tx *Tx) SetLeft(at time.Time) {
	tx.exec(`UPDATE servers SET left_at = ? WHERE server = ?`, millis(at), tx.server)
}

// Registration is what the front end last noted of the server's commands, or empty.
func (tx *Tx) Registration() (noted string) {
	tx.row([]any{&noted}, `SELECT registration FROM servers WHERE server = ?`, tx.server)
	return noted
}

// SetRegistration notes it, if the server has any data.
func (tx *Tx) SetRegistration(noted string) {
	tx.exec(`UPDATE servers SET registration = ? WHERE server = ?`, noted, tx.server)
}

// UsedSince reports whether someone has played in one of the server's campaigns after a time.
func (tx *Tx) UsedSince(at time.Time) bool {
	return tx.exists(`SELECT 1 FROM journal WHERE server = ? AND campaign <> 0 AND author <> '' AND at > ?`,
		tx.server, at.UnixMilli())
}

// ofServer finds a server's entries by the journal's two partial indexes.
const ofServer = `id IN (SELECT id FROM journal WHERE server = ?1 AND campaign <> 0
	UNION ALL SELECT id FROM journal INDEXED BY journal_loose WHERE campaign = 0 AND server = ?1)`

// DeleteServer deletes for good all that the server has.
func (tx *Tx) DeleteServer() {
	tx.erase(`DELETE FROM journal WHERE `+ofServer, tx.server)
	for _, table := range append(serverTables, stateTables...) {
		tx.erase(`DELETE FROM `+table+` WHERE server = ?`, tx.server)
	}
}

// DropLooseEntries deletes some of the entries of all servers that belong to no campaign and are older than a time.
// It reports whether there may be more.
func (tx *Tx) DropLooseEntries(before time.Time) bool {
	const most = 1000
	dropped, _ := tx.run(`DELETE FROM journal WHERE id IN (SELECT id FROM journal WHERE campaign = 0 AND at < ? LIMIT ?)`,
		before.UnixMilli(), most)
	return dropped == most
}
