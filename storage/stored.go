package storage

import (
	"database/sql"
	"encoding/json"
)

// Stored is a Kind of any type.
type Stored interface {
	// Holds reports whether a document from outside is of the kind, and Sound whether it could have been saved as one.
	Holds(Document) bool
	Sound(Document) bool
}

// Holds implements Stored.
func (k Kind[T]) Holds(d Document) bool { return d.Kind == k.Name }

// Sound implements Stored. The document must decode, and pass its type's own Check if it has one.
func (k Kind[T]) Sound(d Document) bool {
	document := new(T)
	if json.Unmarshal(d.Body, document) != nil {
		return false
	}
	checked, ok := any(document).(interface{ Check() error })
	return !ok || checked.Check() == nil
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
