package combat

import "lawspeaker/storage"

// Stored are the package's own kinds of document, for an import to check.
var Stored = []storage.Stored{SavedEncounters, resolutions, chronicles}
