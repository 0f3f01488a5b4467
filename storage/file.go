package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
)

// What is stored is for the operator's eyes only.
const (
	privateFile   = 0o600
	privateFolder = 0o700
)

// busyMillis is short because no deadline can cut a busy wait, and Discord allows three seconds.
const busyMillis = "1000"

// source is the driver's name for a file.
// The cache is 1 MiB, half the usual: the system's own is close behind it.
func source(path, settings string) string {
	return "file:" + url.PathEscape(path) + "?_busy_timeout=" + busyMillis +
		"&_foreign_keys=on&_stmt_cache_size=64&_synchronous=FULL&_cache_size=-1024&" + settings
}

// onFile runs work on a connection of its own to a file that exists.
func onFile(path, settings string, work func(*Tx) error) (err error) {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	db, err := sql.Open("sqlite3", source(path, settings))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	conn, err := db.Conn(context.Background())
	if err != nil {
		return diagnose(err)
	}
	defer func() { err = errors.Join(err, conn.Close()) }()
	return newTx(conn, "").do(work)
}

// Inspect reports what is wrong with a file, without changing it.
func Inspect(path string) error {
	return onFile(path, "mode=ro", func(tx *Tx) error {
		switch version, err := formatVersion(tx, len(migrations)); {
		case err != nil:
			return err
		case version == 0:
			return ErrEmpty
		}
		if problems := queryAll(tx, scanText, "PRAGMA integrity_check(3)"); len(problems) > 0 && problems[0] != "ok" {
			return fmt.Errorf("it is damaged (%s); `lawspeaker restore` brings back a backup", strings.Join(problems, "; "))
		}
		return nil
	})
}

// ErrEmpty is a file that Open would make into a database.
var ErrEmpty = errors.New("it holds nothing yet")

// Writable reports why a file cannot be written to just now, without changing it.
func Writable(path string) error {
	return onFile(path, "mode=rw", func(tx *Tx) error {
		tx.run("BEGIN IMMEDIATE; CREATE TABLE probe (x); ROLLBACK")
		return nil
	})
}
