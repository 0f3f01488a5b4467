package storage

// Before decodes a document as it was when the command began, and reports whether there was one. It is no dependency.
func (k Kind[T]) Before(tx *Tx, key string, into *T) bool {
	if t, touched := tx.byAddress[k.at(tx, key)]; touched {
		return k.decode(tx, t.before.body, into)
	}
	return k.Peek(tx, key, into)
}
