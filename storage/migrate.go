package storage

import (
	"database/sql"
	_ "embed" // the migrations
	"errors"
	"fmt"
	"time"
)

// applicationID is "LAWS". It tells our files from other programs' databases.
const applicationID = 0x4c415753

//go:embed migrations/001_start.sql
var start string

//go:embed migrations/002_drop_outlines.sql
var dropOutlines string

//go:embed migrations/003_delivery.sql
var delivery string

//go:embed migrations/004_again.sql
var again string

// A file's format version is the number of migrations applied to it. A released one is never edited.
// One that changes the form of documents must change touches.body alike, or undo would bring the old form back.
var migrations = []string{start, dropOutlines, delivery, again}

// migrate applies, all or none, the scripts that the file lacks. It backs up one that has data first.
func migrate(conn *sql.Conn, path string, scripts []string) error {
	tx := newTx(conn, "")
	// Look before switching to WAL, so that a file which is refused stays untouched.
	version, err := formatVersion(tx, len(scripts))
	if err != nil {
		return err
	}
	tx.run("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 33554432")
	if version == len(scripts) {
		return tx.err
	}
	tx.run("BEGIN IMMEDIATE")
	// Another process may have migrated it meanwhile.
	version, err = formatVersion(tx, len(scripts))
	if err != nil {
		return err
	}
	if version > 0 && version < len(scripts) {
		if _, err := BackUp(path, Upgrade, time.Now()); err != nil { //nolint:forbidigo // it only names a file
			return fmt.Errorf("back it up before changing its format: %w", err)
		}
	}
	for _, script := range scripts[version:] {
		tx.run(script)
	}
	tx.run(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT", applicationID, len(scripts)))
	return tx.err
}

func formatVersion(tx *Tx, newest int) (int, error) {
	var version, application, tables int
	tx.row([]any{&version, &application, &tables},
		`SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id`)
	switch {
	case tx.err != nil:
		return 0, tx.err
	case tables > 0 && application != applicationID:
		return 0, errors.New("it is another program's database")
	case version > newest:
		return 0, fmt.Errorf("a newer Lawspeaker wrote it (format %d; this one reads up to %d)", version, newest)
	}
	return version, nil
}
