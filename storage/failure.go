package storage

import (
	"errors"
	"fmt"

	"github.com/mattn/go-sqlite3"
)

// Failures that pass, and that a user can be told about.
var (
	// ErrBusy means that work could not start in time, and never will.
	ErrBusy = errors.New("the database is busy")
	// ErrLocked is an ErrBusy that another program causes.
	ErrLocked = fmt.Errorf("%w: another program has locked it", ErrBusy)
	ErrDisk   = errors.New("the database's disk is full or failing")
)

// diagnose adds to an error of SQLite's what it means for the operator.
func diagnose(err error) error {
	failure, _ := errors.AsType[sqlite3.Error](err)
	switch failure.Code {
	case sqlite3.ErrBusy:
		return ErrLocked
	case sqlite3.ErrFull, sqlite3.ErrIoErr:
		return fmt.Errorf("%w: %w", ErrDisk, err)
	case sqlite3.ErrCorrupt, sqlite3.ErrNotADB:
		return fmt.Errorf("%w; if it is Lawspeaker's, `lawspeaker restore` brings back a backup", err)
	default:
		return fmt.Errorf("database: %w", err)
	}
}
