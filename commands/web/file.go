package web

import (
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/rules/refusal"
)

// pictureTypes can be shown in a page, and hold no script.
var pictureTypes = []string{"image/png", "image/jpeg", "image/gif", "image/webp"}

func isPicture(file commands.Attachment) bool {
	return slices.Contains(pictureTypes, http.DetectContentType(file.Content))
}

// serveFile sends an attachment of a message that the seat sees. All but pictures are for saving only.
func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) error {
	entry, err := s.entryOf(r)
	if err != nil {
		return err
	}
	file, err := numbered(entry.Files, r.FormValue("file"))
	if err != nil {
		return err
	}
	kind, disposition := "application/octet-stream", "attachment"
	if isPicture(file) {
		kind, disposition = http.DetectContentType(file.Content), "inline"
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": file.Name}))
	_, err = w.Write(file.Content)
	return err
}

// uploaded returns the file that a request has under a name, or nil.
func uploaded(r *http.Request, name string) *multipart.FileHeader {
	if r.MultipartForm == nil || len(r.MultipartForm.File[name]) == 0 {
		return nil
	}
	return r.MultipartForm.File[name][0]
}

// uploadOf takes the place of the disk, from which a browser's line reads nothing.
func uploadOf(r *http.Request) console.Files {
	return func(_ string, most int) ([]byte, error) {
		header := uploaded(r, "file")
		if header == nil {
			return nil, refusal.Newf("Attach the file with the + beside the command box.")
		}
		return readUpload(header, most)
	}
}

// readUpload reads just past the limit, which is enough for the dispatcher to refuse it.
func readUpload(header *multipart.FileHeader, most int) ([]byte, error) {
	file, err := header.Open()
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(file, int64(most)+1))
	return content, errors.Join(err, file.Close())
}
