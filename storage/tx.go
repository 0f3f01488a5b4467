package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
)

// A Tx is one command's view of one server's rows.
//
// Its methods return no errors. The first failure sticks: later calls do
// nothing, and Read or Write reports it in place of whatever the work returned.
type Tx struct {
	conn *sql.Conn
	scope

	err error
	// broken marks an error from SQLite, which may have rolled back the whole transaction.
	broken bool
	// saved is set once there is a savepoint to return to.
	saved bool
	// swept is set once any memo may be wrong, and erased once something has been deleted for good.
	swept, erased bool
	// rehearsal drops every statement that would change something.
	rehearsal bool
}

// A scope is the server that a Tx is about, and what it has met there.
type scope struct {
	server   string
	campaign int64
	known    *memo

	touched   []*touch
	byAddress map[address]*touch
}

func newTx(conn *sql.Conn, server string) *Tx {
	return &Tx{conn: conn, scope: scope{server: server, known: newMemo()}}
}

// Enter chooses the campaign that documents, entries, jobs and posts belong to from here on.
func (tx *Tx) Enter(campaign int64) { tx.campaign = campaign }

// NewID returns an id that this server has never had.
func (tx *Tx) NewID() int64 {
	tx.exec(`INSERT INTO sequences VALUES (?, 1) ON CONFLICT DO UPDATE SET last = last + 1`, tx.server)
	return tx.LastID()
}

// LastID is the highest id that the server has given out.
func (tx *Tx) LastID() (id int64) {
	tx.row([]any{&id}, `SELECT last FROM sequences WHERE server = ?`, tx.server)
	return id
}

// do runs work, and turns a panic into an error.
func (tx *Tx) do(work func(*Tx) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		if tx.err != nil {
			err = tx.err
		}
	}()
	return work(tx)
}

func (tx *Tx) fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

func (tx *Tx) check(err error) bool {
	if err != nil {
		tx.broken = true
		tx.fail(diagnose(err))
	}
	return err == nil
}

// exec makes a change that can be rolled back alone. Commands that change nothing never pay for a savepoint.
func (tx *Tx) exec(statement string, args ...any) {
	tx.savepoint()
	tx.run(statement, args...)
}

// erase is exec for a statement that does away with any number of rows, or of their contents.
func (tx *Tx) erase(statement string, args ...any) {
	tx.exec(statement, args...)
	tx.known, tx.swept, tx.erased = newMemo(), true, true
}

func (tx *Tx) savepoint() {
	if !tx.saved && tx.err == nil {
		tx.saved = true
		tx.run("SAVEPOINT command")
	}
}

// run never uses a request's context: cancelling a statement could roll back other people's commands.
func (tx *Tx) run(statement string, args ...any) (changed, rowID int64) {
	if tx.err != nil || tx.rehearsal {
		return 0, 0
	}
	result, err := tx.conn.ExecContext(context.Background(), statement, args...)
	if !tx.check(err) {
		return 0, 0
	}
	// The driver has both at hand, and never fails to give them.
	changed, _ = result.RowsAffected()
	rowID, _ = result.LastInsertId()
	return changed, rowID
}

// row scans the first row into targets, and reports whether there was one.
func (tx *Tx) row(targets []any, query string, args ...any) bool {
	if tx.err != nil {
		return false
	}
	err := tx.conn.QueryRowContext(context.Background(), query, args...).Scan(targets...)
	return !errors.Is(err, sql.ErrNoRows) && tx.check(err)
}

func (tx *Tx) exists(query string, args ...any) bool { return tx.row([]any{new(int)}, query, args...) }

func queryAll[T any](tx *Tx, scan func(*sql.Rows) (T, error), query string, args ...any) []T {
	if tx.err != nil {
		return nil
	}
	rows, err := tx.conn.QueryContext(context.Background(), query, args...)
	if !tx.check(err) {
		return nil
	}
	defer func() { tx.check(rows.Close()) }()
	var found []T
	for rows.Next() {
		value, err := scan(rows)
		if !tx.check(err) {
			return nil
		}
		found = append(found, value)
	}
	tx.check(rows.Err())
	return found
}
