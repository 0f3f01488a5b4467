package storage

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"

	fastjson "github.com/goccy/go-json"
)

// A Kind is one type of game state. Saving through it is all that a command
// does to be journalled and undoable.
type Kind[T any] struct {
	Name string
	// ServerWide kinds belong to no campaign.
	ServerWide bool
	// ByChannel kinds have keys that start with a channel, up to any slash. An import moves them to a channel of its own.
	ByChannel bool
	// Heading, if set, gives what Headings lists without decoding a document.
	Heading func(*T) (name, owner string)
	// Check, if set, refuses a document from outside that play could not have left.
	Check func(*T) error
}

// A Heading is enough of a document to list it or find it by name.
type Heading struct{ Key, Name, Owner string }

func (k Kind[T]) at(tx *Tx, key string) address {
	at := address{Ref: Ref{Kind: k.Name, Key: key}}
	if !k.ServerWide {
		at.campaign = tx.campaign
	}
	return at
}

// Load decodes a document over into, and reports whether there is one.
// What the command then changes depends on it, and stands in the way of undoing it.
func (k Kind[T]) Load(tx *Tx, key string, into *T) bool {
	return k.decode(tx, tx.touch(k.at(tx, key), nil).now.body, into)
}

// Get is Load into a zero value.
func (k Kind[T]) Get(tx *Tx, key string) *T {
	document := new(T)
	k.Load(tx, key, document)
	return document
}

// Peek is Load without the dependency, for what nearly every command reads.
func (k Kind[T]) Peek(tx *Tx, key string, into *T) bool {
	return k.decode(tx, tx.fetch(k.at(tx, key)).body, into)
}

// ofPrefix takes a server, a campaign, a kind and the start of a key.
const ofPrefix = `server = ? AND campaign = ? AND kind = ? AND key >= ?4 AND key < ?4 || char(1114111)`

// LoadAll loads, in the order of their keys, the documents whose keys start with prefix.
func (k Kind[T]) LoadAll(tx *Tx, prefix string, blank func() *T) (keys []string, documents []*T) {
	scope := k.at(tx, "")
	rows := queryAll(tx, func(rows *sql.Rows) (t touch, err error) {
		t.address = scope
		err = rows.Scan(&t.Key, &t.now.name, &t.now.owner, &t.now.body)
		return t, err
	}, `SELECT key, name, owner, body FROM documents WHERE `+ofPrefix+` ORDER BY key`, tx.server, scope.campaign, k.Name, prefix)
	for _, row := range rows {
		document := blank()
		if k.decode(tx, tx.touch(row.address, &row.now).now.body, document) {
			keys, documents = append(keys, row.Key), append(documents, document)
		}
	}
	return keys, documents
}

// PeekAll is LoadAll without the dependency.
func (k Kind[T]) PeekAll(tx *Tx, prefix string, blank func() *T) []*T {
	var body sql.RawBytes
	return queryAll(tx, func(rows *sql.Rows) (*T, error) {
		document, err := blank(), rows.Scan(&body)
		k.decode(tx, body, document)
		return document, err
	}, `SELECT body FROM documents WHERE `+ofPrefix+` ORDER BY key`, tx.server, k.at(tx, "").campaign, k.Name, prefix)
}

// Headings lists the documents, without depending on any.
func (k Kind[T]) Headings(tx *Tx) []Heading {
	kind := k.at(tx, "")
	headings, known := tx.known.headings[kind]
	if !known {
		headings = queryAll(tx, func(rows *sql.Rows) (h Heading, err error) {
			err = rows.Scan(&h.Key, &h.Name, &h.Owner)
			return h, err
		}, `SELECT key, name, owner FROM documents WHERE server = ? AND campaign = ? AND kind = ?`, tx.server, kind.campaign, k.Name)
		tx.known.keepHeadings(kind, headings)
	}
	return slices.Clone(headings)
}

// Save stores a document. One that has not changed costs no write.
func (k Kind[T]) Save(tx *Tx, key string, document *T) {
	tx.put(k.at(tx, key), k.encode(tx, key, document))
}

func (k Kind[T]) encode(tx *Tx, key string, document *T) state {
	body, err := json.Marshal(document)
	if err != nil {
		tx.fail(fmt.Errorf("encode %s %s: %w", k.Name, key, err))
	}
	next := state{body: body}
	if k.Heading != nil {
		next.name, next.owner = k.Heading(document)
	}
	return next
}

// Delete removes a document, if there is one.
func (k Kind[T]) Delete(tx *Tx, key string) { tx.put(k.at(tx, key), state{}) }

func (k Kind[T]) decode(tx *Tx, body []byte, into *T) bool {
	if body == nil {
		return false
	}
	if err := fastjson.Unmarshal(body, into); err != nil {
		tx.fail(fmt.Errorf("decode %s: %w", k.Name, err))
		return false
	}
	return true
}

// Before decodes a document as it was when the command began, and reports whether there was one. It is no dependency.
func (k Kind[T]) Before(tx *Tx, key string, into *T) bool {
	if t, touched := tx.byAddress[k.at(tx, key)]; touched {
		return k.decode(tx, t.before.body, into)
	}
	return k.Peek(tx, key, into)
}
