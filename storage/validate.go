package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	fastjson "github.com/goccy/go-json"
)

// ErrUnreadable completes a sentence about a document from outside that does not decode.
var ErrUnreadable = errors.New("cannot be read")

// Stored is a Kind of any type.
type Stored interface {
	Holds(Document) bool
	IsByChannel() bool
	Validate(Document) error
}

// Holds reports whether a document is of the kind.
func (k Kind[T]) Holds(d Document) bool { return d.Kind == k.Name }

// IsByChannel reports whether the kind's keys start with a channel.
func (k Kind[T]) IsByChannel() bool { return k.ByChannel }

// Decode reads a document from outside as Load would once it is stored.
func (k Kind[T]) Decode(d Document, into *T) error {
	if fastjson.Unmarshal(d.Body, into) != nil {
		return ErrUnreadable
	}
	return nil
}

// Validate says why a document from outside could not have been saved as one of the kind, in words that follow its name.
func (k Kind[T]) Validate(d Document) error {
	document := new(T)
	if err := k.Decode(d, document); err != nil || k.Check == nil {
		return err
	}
	if err := k.Check(document); err != nil {
		return fmt.Errorf("is unsound: %w", err)
	}
	return nil
}

// A Document is one of any kind, as it is stored.
type Document struct {
	Kind  string          `json:"kind"`
	Key   string          `json:"key"`
	Name  string          `json:"name,omitempty"`
	Owner string          `json:"owner,omitempty"`
	Body  json.RawMessage `json:"body"`
}

const selectDocuments = `SELECT kind, key, name, owner, body FROM documents `

func scanDocument(rows *sql.Rows) (d Document, err error) {
	err = rows.Scan(&d.Kind, &d.Key, &d.Name, &d.Owner, (*[]byte)(&d.Body))
	return d, err
}
