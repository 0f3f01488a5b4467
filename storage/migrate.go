package storage

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
)

// applicationID is "LAWS". It tells our files from other programs' databases.
const applicationID = 0x4c415753

// The file's format version is the number of migrations applied to it.
//
//go:embed migrations/*.sql
var migrations embed.FS

func migrate(conn *sql.Conn) error {
	files, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	tx := newTx(conn, "")
	// Look before switching to WAL, so that a file which is refused stays untouched.
	version, err := formatVersion(tx, len(files))
	if err != nil {
		return err
	}
	tx.run("PRAGMA journal_mode = WAL")
	if version == len(files) {
		return tx.err
	}
	tx.run("BEGIN IMMEDIATE")
	// Another process may have migrated it meanwhile.
	if version, err = formatVersion(tx, len(files)); err != nil {
		return err
	}
	for _, file := range files[version:] {
		script, err := migrations.ReadFile(file)
		if err != nil {
			return err
		}
		tx.run(string(script))
	}
	tx.run(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT", applicationID, len(files)))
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
