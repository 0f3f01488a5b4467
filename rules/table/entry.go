package table

// An Entry is what everything in a game's data begins with.
type Entry struct {
	Name string `toml:"name"`
	// Also lists its other names.
	Also []string `toml:"also,omitempty"`
	// Page is 0 in a campaign's own entry.
	Page int `toml:"page,omitempty"`
	// Chapter takes the place of Page in a book that has no page numbers.
	Chapter string `toml:"chapter,omitempty"`
	Summary string `toml:"summary,omitempty"`
	// Secret keeps a campaign's own entry out of its players' look-up and autocomplete. A file can leave it to the shelf.
	Secret *bool `toml:"secret,omitempty"`
}

// IsSecret reports whether only the GM may look the entry up.
func (e Entry) IsSecret() bool { return e.Secret != nil && *e.Secret }

func (e Entry) allNames() []string { return append([]string{e.Name}, e.Also...) }

func (e *Entry) retitle(heading Entry) { *e = heading }

// Heading makes a type that embeds an Entry fit for a Shelf.
func (e Entry) Heading() Entry { return e }

// Shelved is any type that embeds an Entry.
type Shelved interface{ Heading() Entry }
