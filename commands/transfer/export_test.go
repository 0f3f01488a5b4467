package transfer

import "lawspeaker/storage"

// DocumentsIn lets tests that need the whole catalog, and so lie outside the package, read an export.
func DocumentsIn(file []byte) ([]storage.Document, error) {
	unpacked, err := unpack(file)
	return unpacked.documents, err
}
