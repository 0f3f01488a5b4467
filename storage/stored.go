package storage

import "encoding/json"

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
