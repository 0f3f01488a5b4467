package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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
	return renameDurably(partial.Name(), to)
}

// An Origin is why a backup was taken. It is part of the file's name.
type Origin string

// Only Daily backups are ever deleted. A name without an origin could be anyone's.
const (
	Daily   Origin = "daily"
	Manual  Origin = "manual"
	Upgrade Origin = "upgrade"
)

// A Backup is a copy in the folder beside a database.
type Backup struct {
	Path   string
	Origin Origin
	Taken  time.Time
}

// BackupFolder is where a database's backups are kept.
func BackupFolder(path string) string { return path + ".backups" }

// BackUp copies a database into the folder beside it, and returns the copy's path.
func BackUp(path string, origin Origin, now time.Time) (string, error) {
	if _, err := os.Stat(path); err != nil {
		return "", err
	}
	folder := BackupFolder(path)
	if err := os.MkdirAll(folder, privateFolder); err != nil {
		return "", err
	}
	if err := syncFolderOf(folder); err != nil {
		return "", err
	}
	to := filepath.Join(folder, now.UTC().Format(stampLayout)+"-"+string(origin)+backupSuffix)
	return to, Copy(path, to)
}

// Backups lists a database's backups, oldest first. Those dated over a day ahead were taken before the clock was set back.
func Backups(path string, now time.Time) ([]Backup, error) {
	backups, err := listBackups(path, wholeName)
	if ahead := slices.IndexFunc(backups, func(b Backup) bool { return b.Taken.After(now.AddDate(0, 0, 1)) }); ahead >= 0 {
		backups = slices.Concat(backups[ahead:], backups[:ahead])
	}
	return backups, err
}

// DailyBackups lists those of Backups that are rotated.
func DailyBackups(path string, now time.Time) ([]Backup, error) {
	backups, err := Backups(path, now)
	return slices.DeleteFunc(backups, func(b Backup) bool { return b.Origin != Daily }), err
}

// The names of a backup and of an attempt at one. Each gives its stamp and its origin.
const namePattern = `^([\d.-]+Z)(?:-([a-z]+))?\` + backupSuffix

var (
	wholeName   = regexp.MustCompile(namePattern + `$`)
	partialName = regexp.MustCompile(namePattern + `\.\d+\` + partialSuffix + `(-journal)?$`)
)

// listBackups knows them by their names, and so passes over whatever else the operator keeps there.
func listBackups(path string, name *regexp.Regexp) (found []Backup, err error) {
	files, err := os.ReadDir(BackupFolder(path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		parts := name.FindStringSubmatch(file.Name())
		if parts == nil {
			continue
		}
		if taken, err := time.Parse(stampLayout, parts[1]); err == nil {
			found = append(found, Backup{Path: filepath.Join(BackupFolder(path), file.Name()), Origin: Origin(parts[2]), Taken: taken})
		}
	}
	return found, err
}

// RotateBackups deletes all but the newest daily backups, and what is left of older attempts at one that were cut short.
func RotateBackups(path string, keep int, now time.Time) error {
	backups, err := DailyBackups(path, now)
	if err != nil {
		return err
	}
	partials, err := listBackups(path, partialName)
	for _, partial := range partials {
		outdated := len(backups) > 0 && partial.Taken.Before(backups[len(backups)-1].Taken)
		// Enough of these would leave no room for the backup that outdates them.
		abandoned := partial.Taken.Before(now.AddDate(0, 0, -1))
		if partial.Origin == Daily && (outdated || abandoned) {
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
	return aside, renameDurably(incoming, path)
}
