package console

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"lawspeaker/commands"
)

// save writes an attached file, under a numbered name if its own is taken.
func (p Printer) save(attached commands.Attachment) (string, error) {
	folder, err := p.Folder()
	if err != nil {
		return "", err
	}
	extension := filepath.Ext(attached.Name)
	path := filepath.Join(folder, attached.Name)
	for number := 2; ; number++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err == nil {
			_, err = file.Write(attached.Content)
			return path, errors.Join(err, file.Close())
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		// A portrait comes with every look at a sheet, and one copy will do.
		if attached.Description != "" && holds(path, attached.Content) {
			return path, nil
		}
		path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(attached.Name, extension), number, extension))
	}
}

func holds(path string, content []byte) bool {
	saved, err := os.ReadFile(path)
	return err == nil && bytes.Equal(saved, content)
}
