package creation

import (
	"lawspeaker/commands/records"
	"lawspeaker/storage"
)

// Stored are the package's own kinds of document, for an import to check.
var Stored = []storage.Stored{records.PowerLevel, drafts}
