package storage

import "bytes"

// A Ref names a document that changed.
type Ref struct{ Kind, Key string }

type address struct {
	campaign int64
	Ref
}

// A state is a document's row. A nil body means that there is none.
type state struct {
	name, owner string
	body        []byte
}

// A touch is a document that a command relied on or changed.
type touch struct {
	address
	before, now state
	// premise marks one that the entry being undone had relied on.
	premise bool
}

func (t *touch) wrote() bool { return !bytes.Equal(t.before.body, t.now.body) }

// Changed lists the documents that this command has changed so far.
func (tx *Tx) Changed() []Ref {
	var changed []Ref
	for _, t := range tx.touched {
		if t.wrote() {
			changed = append(changed, t.Ref)
		}
	}
	return changed
}

func (tx *Tx) fetch(at address) state {
	if s, ok := tx.known.documents[at]; ok {
		return s
	}
	var s state
	tx.row([]any{&s.name, &s.owner, &s.body},
		`SELECT name, owner, body FROM documents WHERE server = ? AND campaign = ? AND kind = ? AND key = ?`,
		tx.server, at.campaign, at.Kind, at.Key)
	tx.known.keep(at, s)
	return s
}

// touch notes a document's state the first time that the command meets it. Known spares a query.
func (tx *Tx) touch(at address, known *state) *touch {
	if t, ok := tx.byAddress[at]; ok {
		return t
	}
	t := &touch{address: at}
	if known != nil {
		t.before = *known
	} else {
		t.before = tx.fetch(at)
	}
	t.now = t.before
	if tx.byAddress == nil {
		tx.byAddress = map[address]*touch{}
	}
	tx.byAddress[at], tx.touched = t, append(tx.touched, t)
	return t
}

const insertDocument = `INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?, ?)`

func (tx *Tx) put(at address, next state) {
	t := tx.touch(at, nil)
	switch {
	case bytes.Equal(t.now.body, next.body):
		return
	case next.body == nil:
		tx.exec(`DELETE FROM documents WHERE server = ? AND campaign = ? AND kind = ? AND key = ?`,
			tx.server, at.campaign, at.Kind, at.Key)
	default:
		tx.exec(insertDocument, tx.server, at.campaign, at.Kind, at.Key, next.name, next.owner, string(next.body))
	}
	t.now = next
	tx.known.keep(at, next)
	tx.known.dropHeadings(at)
}
