package storage

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// renameDurably puts a file in place so that a power cut leaves neither a name without its content nor content without its name.
func renameDurably(from, to string) error {
	if err := syncPath(from, os.O_RDWR); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return syncFolderOf(to)
}

// syncFolderOf puts a file's or a folder's name on disk.
func syncFolderOf(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	err := syncPath(filepath.Dir(path), os.O_RDONLY)
	// Like Windows, some network file systems cannot sync a folder.
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	return err
}

func syncPath(path string, mode int) error {
	file, err := os.OpenFile(path, mode, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
