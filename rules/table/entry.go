package table

// An Entry is what everything in a game's data begins with.
type Entry struct {
	Name string `toml:"name"`
	// Also lists its other names.
	Also []string `toml:"also,omitempty"`
	// Keywords are what players of other games would ask for it by. They find it, but are never taken for its name on a sheet.
	Keywords []string `toml:"keywords,omitempty"`
	// Page is 0 in a campaign's own entry.
	Page int `toml:"page,omitempty"`
	// Chapter takes the place of Page in a book that has no page numbers.
	Chapter string `toml:"chapter,omitempty"`
	Summary string `toml:"summary,omitempty"`
	// Judge holds the clauses that only a person can apply. The rule that brings the entry into play puts them before the GM.
	Judge string `toml:"judge,omitempty"`
	// Origin names the works that gave the figures which the game's book lacks. Ours names the figures that no work has.
	Origin string `toml:"origin,omitempty"`
	Ours   string `toml:"ours,omitempty"`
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

// A Listing is one of a game's shelves. No two of a game have the same kind.
type Listing struct {
	Shelf AnyShelf
	// Noun is what one entry is: "creature".
	Noun string
	// Secret keeps a campaign's own entries from its players, until the GM reveals them.
	Secret bool
	// Aspects are accepted in the game's homebrew, though its book has no use of them.
	Aspects []Aspect
}

// A Topic is a rule in a few words, for look-up.
type Topic struct {
	Entry
	// Points are shown one to a line, below the summary.
	Points []string `toml:"points,omitempty"`
}

func (t Topic) Figures(*Homebrew) []string { return t.Points }

// A Figured entry words its own figures for look-up, a few to a line. Empty lines are left out.
// Any other entry is shown field by field.
type Figured interface {
	Figures(own *Homebrew) []string
}
