package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	stampLayout   = "20060102-150405.000Z"
	backupSuffix  = ".db"
	partialSuffix = ".partial"
)

// Copy writes a snapshot of a database, which may be in use, to a new file. The file appears whole or not at all.
func Copy(path, to string) (err error) {
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s: %w", to, fs.ErrExist)
	}
	partial, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+".*"+partialSuffix)
	if err != nil {
		return err
	}
	err = errors.Join(partial.Close(), onFile(path, "mode=ro", func(tx *Tx) error {
		// An absolute path is never taken for a URI.
		absolute, err := filepath.Abs(partial.Name())
		tx.run("VACUUM INTO ?", absolute)
		return err
	}))
	if err != nil {
		return errors.Join(err, os.Remove(partial.Name()))
	}
	return os.Rename(partial.Name(), to)
}

// A Backup is a copy in the folder beside a database.
type Backup struct {
	Path  string
	Taken time.Time
}

// BackupFolder is where a database's backups are kept.
func BackupFolder(path string) string { return path + ".backups" }

// BackUp copies a database into the folder beside it, and returns the copy's path.
func BackUp(path string, now time.Time) (string, error) {
	if _, err := os.Stat(path); err != nil {
		return "", err
	}
	if err := os.MkdirAll(BackupFolder(path), privateFolder); err != nil {
		return "", err
	}
	to := filepath.Join(BackupFolder(path), now.UTC().Format(stampLayout)+backupSuffix)
	return to, Copy(path, to)
}

// Backups lists a database's backups, oldest first. Those dated over a day ahead were taken before the clock was set back.
func Backups(path string, now time.Time) ([]Backup, error) {
	backups, err := listBackups(path, backupSuffix)
	if ahead := slices.IndexFunc(backups, func(b Backup) bool { return b.Taken.After(now.AddDate(0, 0, 1)) }); ahead >= 0 {
		backups = slices.Concat(backups[ahead:], backups[:ahead])
	}
	return backups, err
}

// listBackups knows them by their names, and so passes over whatever else the operator keeps there.
func listBackups(path string, suffixes ...string) (found []Backup, err error) {
	files, err := os.ReadDir(BackupFolder(path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		stamp, _, _ := strings.Cut(file.Name(), backupSuffix)
		if taken, err := time.Parse(stampLayout, stamp); err == nil && slices.Contains(suffixes, filepath.Ext(file.Name())) {
			found = append(found, Backup{filepath.Join(BackupFolder(path), file.Name()), taken})
		}
	}
	return found, err
}

// RotateBackups deletes all but the newest backups, and what is left of older attempts that were cut short.
func RotateBackups(path string, keep int, now time.Time) error {
	backups, err := Backups(path, now)
	if err != nil {
		return err
	}
	partials, err := listBackups(path, partialSuffix, partialSuffix+"-journal")
	for _, partial := range partials {
		// Enough of these would leave no room for the backup that outdates them.
		if partial.Taken.Before(now.AddDate(0, 0, -1)) || (len(backups) > 0 && partial.Taken.Before(backups[len(backups)-1].Taken)) {
			err = errors.Join(err, os.Remove(partial.Path))
		}
	}
	for _, old := range backups[:max(0, len(backups)-keep)] {
		err = errors.Join(err, os.Remove(old.Path))
	}
	return err
}

// Restore puts a sound backup in a database's place. It returns where the database was moved to, if there was one.
func Restore(path, backup string, now time.Time) (aside string, err error) {
	if err := Inspect(backup); err != nil {
		return "", fmt.Errorf("%s: %w", backup, err)
	}
	// Anyone who has the file open holds a lock that this cannot share. Other failures are the reason for restoring.
	held := onFile(path, "mode=rw&_locking_mode=EXCLUSIVE", func(tx *Tx) error { tx.run("BEGIN EXCLUSIVE; COMMIT"); return nil })
	if errors.Is(held, ErrLocked) {
		return "", fmt.Errorf("%s is in use: stop the bot, and Litestream if it runs", path)
	}
	stamp := now.UTC().Format(stampLayout)
	incoming, replaced := path+".restored-"+stamp, path+".replaced-"+stamp
	if err := Copy(backup, incoming); err != nil {
		return "", err
	}
	for _, part := range []string{"-wal", "-shm", ""} {
		switch err := os.Rename(path+part, replaced+part); {
		case err == nil:
			aside = replaced
		case !errors.Is(err, fs.ErrNotExist):
			return "", err
		}
	}
	return aside, os.Rename(incoming, path)
}
