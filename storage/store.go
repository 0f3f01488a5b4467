// Package storage keeps everything in one SQLite file: game state as documents,
// the journal of their changes, due jobs, and messages waiting to be sent.
package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"
)

// TerminalPrefix starts the id of every server that exists only in the terminal.
const TerminalPrefix = "terminal:"

// A Realm is the front end whose jobs and messages a Store hands out, so that
// the terminal's clock never ends a Discord session in a file that both have used.
type Realm bool

// The realms.
const (
	Discord  Realm = false
	Terminal Realm = true
)

// inRealm is the condition on a server column; its parameter is the Realm.
const inRealm = `(server GLOB '` + TerminalPrefix + `*') = ?`

// limit takes a query's last parameter. Without the sum, SQLite would plan the query anew for each value that is bound.
const limit = ` LIMIT ? + 0`

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	realm   Realm
	readers *sql.DB
	writers *sql.DB
	writer  *writer

	reading, writing *Shares
}

// Open opens the file, creating it or bringing its schema up to date as needed.
func Open(path string, realm Realm) (*Store, error) {
	store, err := open(path, realm, migrations)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	return store, nil
}

func open(path string, realm Realm, scripts []string) (*Store, error) {
	// SQLite would let everyone read a new file, and says better than this what is wrong with any other.
	if created, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, privateFile); err == nil {
		_ = created.Close()
	}
	writers, err := sql.Open("sqlite3", source(path, "_secure_delete=on&_mutex=no"))
	if err != nil {
		return nil, err
	}
	conn, err := writers.Conn(context.Background())
	if err != nil {
		return nil, errors.Join(diagnose(err), writers.Close())
	}
	if err := migrate(conn, path, scripts); err != nil {
		return nil, errors.Join(err, conn.Close(), writers.Close())
	}
	readers, err := sql.Open("sqlite3", source(path, "_query_only=on&_mutex=no"))
	if err != nil {
		return nil, errors.Join(err, conn.Close(), writers.Close())
	}
	pool := 2 * max(2, runtime.GOMAXPROCS(0))
	readers.SetMaxOpenConns(pool)
	readers.SetMaxIdleConns(pool)
	return &Store{
		realm: realm, readers: readers, writers: writers, writer: startWriter(conn),
		reading: NewShares(pool / 2), writing: NewShares(writesPerServer),
	}, nil
}

// SkipSyncs stops waiting for the disk, for a file that need not outlive a power cut. It must come before any write.
func (s *Store) SkipSyncs() error {
	_, err := s.writer.conn.ExecContext(context.Background(), "PRAGMA synchronous = OFF")
	return err
}

// Close finishes the writes under way. No call may follow it.
func (s *Store) Close() error {
	return errors.Join(s.readers.Close(), s.writer.stop(), s.writers.Close())
}

// Read runs work on one snapshot of a server's rows. Ctx limits only the wait to start.
func (s *Store) Read(ctx context.Context, server string, work func(*Tx) error) error {
	return s.ReadFor(ctx, Caller{Server: server}, work)
}

// ReadFor is Read within a user's share too.
func (s *Store) ReadFor(ctx context.Context, caller Caller, work func(*Tx) error) error {
	return s.reading.Within(ctx, caller, func() error { return s.read(ctx, caller.Server, work) })
}

func (s *Store) read(ctx context.Context, server string, work func(*Tx) error) (err error) {
	conn, err := s.readers.Conn(ctx)
	if err != nil {
		if ctx.Err() != nil {
			return ErrBusy
		}
		return fmt.Errorf("begin reading: %w", err)
	}
	tx := newTx(conn, server)
	defer func() {
		// COMMIT goes round the Tx, which does nothing more once it has failed.
		_, ended := conn.ExecContext(context.Background(), "COMMIT")
		ended = errors.Join(ended, conn.Close())
		if ended != nil {
			err = errors.Join(err, ended)
		}
	}()
	tx.run("BEGIN")
	return tx.do(work)
}

// queryAcross reads from a table that spans servers.
func queryAcross[T any](s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) (found []T, err error) {
	err = s.Read(context.Background(), "", func(tx *Tx) error {
		found = queryAll(tx, scan, query, args...)
		return nil
	})
	return found, err
}

// millis stores a time. The zero time is NULL.
func millis(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}

func fromMillis(stored sql.NullInt64) time.Time {
	if !stored.Valid {
		return time.Time{}
	}
	return time.UnixMilli(stored.Int64).UTC()
}
