package table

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

// Figures implements Figured.
func (t Topic) Figures(*Homebrew) []string { return t.Points }

// A Figured entry words its own figures for look-up, a few to a line. Empty lines are left out.
// Any other entry is shown field by field.
type Figured interface {
	Figures(own *Homebrew) []string
}
