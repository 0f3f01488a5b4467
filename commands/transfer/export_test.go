package transfer

import "lawspeaker/storage"

// DocumentsIn lets tests that need the whole catalog, and so lie outside the package, read an export.
func DocumentsIn(file []byte) ([]storage.Document, error) {
	unpacked, err := unpack(file)
	return unpacked.documents, err
}

// Forge gives an export other documents, and the right digest. It leaves out the log, and excuses every document from the ranges.
func Forge(file []byte, documents []storage.Document) ([]byte, error) {
	forged, err := unpack(file)
	if err != nil {
		return nil, err
	}
	forged.documents, forged.journal = documents, nil
	for _, d := range documents {
		forged.Irregular = append(forged.Irregular, label(d))
	}
	return forged.pack()
}
