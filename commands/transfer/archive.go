package transfer

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const (
	formatName    = "lawspeaker campaign"
	formatVersion = 1

	// maxPacked is below what Discord lets anyone upload.
	maxPacked    = 8 << 20
	maxUnpacked  = 96 << 20
	maxLine      = 4 << 20
	maxDocuments = 50_000
	maxEntries   = 150_000
)

// An archive is a whole campaign. Its file is gzipped JSON, a value to a line:
// the header, each document, each entry, and the SHA-256 of all those lines.
type archive struct {
	header
	documents []storage.Document
	journal   []entry
}

type header struct {
	Format   string         `json:"format"`
	Version  int            `json:"version"`
	Campaign table.Campaign `json:"campaign"`
	// Channels are the campaign's, first the one that it was exported from.
	Channels []string `json:"channels"`
	// LastID is at least the greatest id in the documents.
	LastID int64 `json:"last_id"`
	Jobs   []job `json:"jobs"`
	// Irregular are the documents that were out of range when they were exported.
	Irregular []string `json:"irregular,omitempty"`
	Documents int      `json:"documents"`
	Entries   int      `json:"entries"`
}

// A job needs no due time, which follows from the documents.
type job struct {
	Name string    `json:"name"`
	Ran  time.Time `json:"ran,omitzero"`
}

var (
	errTooLarge   = errors.New("the archive is beyond its limits")
	errNotArchive = refusal.Newf("That is not a campaign's file. Send the one that /campaign export gave, as it is.")
)

func damaged(format string, args ...any) error {
	return refusal.Newf("That file is damaged, so nothing was imported: %.600s. Export the campaign again.", fmt.Sprintf(format, args...))
}

// faulty is damaged for one document. The fault's words follow the document's name.
func faulty(d storage.Document, fault error) error {
	return damaged("its %.40s \"%.40s\" %s", d.Kind, d.Key, strings.TrimSuffix(fault.Error(), "."))
}

// pack writes the file, unless unpack would refuse it for its size.
func (a archive) pack() ([]byte, error) {
	a.Format, a.Version, a.Documents, a.Entries = formatName, formatVersion, len(a.documents), len(a.journal)
	var text, file bytes.Buffer
	if err := a.encode(&text); err != nil {
		return nil, fmt.Errorf("encode a campaign: %w", err)
	}
	packer := gzip.NewWriter(&file)
	// Writing to memory never fails.
	_, _ = packer.Write(text.Bytes())
	_ = packer.Close()
	if file.Len() > maxPacked || text.Len() > maxUnpacked || a.Documents > maxDocuments {
		return nil, errTooLarge
	}
	return file.Bytes(), nil
}

func (a archive) encode(text *bytes.Buffer) error {
	lines := json.NewEncoder(text)
	if err := lines.Encode(a.header); err != nil {
		return err
	}
	for _, document := range a.documents {
		if err := lines.Encode(document); err != nil {
			return err
		}
	}
	for _, entry := range a.journal {
		if err := lines.Encode(entry); err != nil {
			return err
		}
	}
	return lines.Encode(fmt.Sprintf("%x", sha256.Sum256(text.Bytes())))
}

// unpack reads a file, also if a browser has unzipped it. It checks the form, and nothing of what the lines say.
func unpack(file []byte) (a archive, err error) {
	var text io.Reader = bytes.NewReader(file)
	if unzipped, err := gzip.NewReader(bytes.NewReader(file)); err == nil {
		text = unzipped
	}
	text = transform.NewReader(text, unicode.BOMOverride(transform.Nop))
	r := lineReader{Scanner: bufio.NewScanner(io.LimitReader(text, maxUnpacked)), sum: sha256.New()}
	r.Buffer(nil, maxLine)
	err = decodeLine(&r, &a.header)
	switch {
	case a.Format != formatName:
		return a, errNotArchive
	case a.Version != formatVersion && a.Version != 0:
		return a, refusal.Newf("That file has format version %d, and I read version %d. Ask this bot's host to update it.",
			a.Version, formatVersion)
	case err != nil:
		return a, err
	case a.Documents < 0 || a.Documents > maxDocuments || a.Entries < 0 || a.Entries > maxEntries:
		return a, damaged("a campaign has at most %d documents and %d log entries", maxDocuments, maxEntries)
	}
	a.documents, a.journal = make([]storage.Document, a.Documents), make([]entry, a.Entries)
	if err := decodeEach(&r, a.documents); err != nil {
		return a, err
	}
	if err := decodeEach(&r, a.journal); err != nil {
		return a, err
	}
	want, got := fmt.Sprintf("%x", r.sum.Sum(nil)), ""
	if err := decodeLine(&r, &got); err != nil {
		return a, err
	}
	if got != want || r.next() || r.Err() != nil {
		return a, damaged("it has changed since it was exported")
	}
	return a, nil
}

// A lineReader counts and digests the lines that it decodes.
type lineReader struct {
	*bufio.Scanner
	sum   hash.Hash
	count int
}

// next passes over the blank lines that an editor may have added.
func (r *lineReader) next() bool {
	for r.count++; r.Scan(); r.count++ {
		if len(bytes.TrimSpace(r.Bytes())) > 0 {
			return true
		}
	}
	return false
}

func decodeLine[T any](r *lineReader, into *T) error {
	if !r.next() {
		return damaged("it is cut short, or too large, at line %d", r.count)
	}
	// Writing to a hash never fails.
	_, _ = r.sum.Write(r.Bytes())
	_, _ = r.sum.Write([]byte{'\n'})
	if err := json.Unmarshal(r.Bytes(), into); err != nil {
		return damaged("line %d cannot be read", r.count)
	}
	return nil
}

func decodeEach[T any](r *lineReader, into []T) error {
	for at := range into {
		if err := decodeLine(r, &into[at]); err != nil {
			return err
		}
	}
	return nil
}

// An entry is a storage.Entry as the file has it.
type entry struct {
	Number     int64          `json:"number"`
	Author     table.UserID   `json:"author,omitempty"`
	At         time.Time      `json:"at"`
	Command    string         `json:"command"`
	Flags      storage.Flags  `json:"flags,omitempty"`
	Dice       string         `json:"dice,omitempty"`
	Public     string         `json:"public,omitempty"`
	Secret     string         `json:"secret,omitempty"`
	SecretData string         `json:"secret_data,omitempty"`
	Audience   table.Audience `json:"audience,omitempty"`
	ForGM      string         `json:"for_gm,omitempty"`
	UndoneBy   int64          `json:"undone_by,omitempty"`
}

// journalFor is as much of a journal as one GM may read, oldest first.
func journalFor(gm table.UserID, newestFirst []storage.Entry) (journal []entry) {
	for _, e := range slices.Backward(newestFirst) {
		if e.Secret+e.SecretData != "" && !e.Audience.Includes(e.Author == gm, true) {
			if e.Public+e.ForGM == "" {
				continue
			}
			e.Secret, e.SecretData, e.Dice = "", "", ""
		}
		journal = append(journal, entry{
			Number: e.Number, Author: e.Author, At: e.At, Command: e.Command, Flags: e.Flags, Dice: e.Dice,
			Public: e.Public, Secret: e.Secret, SecretData: e.SecretData, Audience: e.Audience, ForGM: e.ForGM, UndoneBy: e.UndoneBy,
		})
	}
	return journal
}

func copyJournal(tx *storage.Tx, journal []entry) error {
	for _, e := range journal {
		if e.Number < tx.NextNumber() || e.Number > maxID || (e.SecretData != "" && !json.Valid([]byte(e.SecretData))) {
			return damaged("log entry %d is out of order or unreadable", e.Number)
		}
		tx.CopyEntry(storage.Entry{
			Number: e.Number, Author: e.Author, At: e.At, Command: e.Command, Flags: e.Flags, Dice: e.Dice,
			Public: e.Public, Secret: e.Secret, SecretData: e.SecretData, Audience: e.Audience, ForGM: e.ForGM, UndoneBy: e.UndoneBy,
		})
	}
	return nil
}
