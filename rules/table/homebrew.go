package table

import "slices"

// Homebrew is a campaign's own data, read when first needed. Nil is a campaign without any.
type Homebrew struct {
	// Kinds are the shelves that it adds to.
	Kinds []string
	// Load and Save keep one shelf's entries, as TOML.
	Load func(kind string) string
	Save func(kind, text string)
	// Chosen returns the campaign's choice for one of its game's own settings, or nothing.
	Chosen func(setting string) string
	// ForPlayer leaves secret entries out of lists and guesses. Their whole names still find them, so that play goes on.
	ForPlayer bool
	// Guessed, if set, reports that the caller has typed these words for a secret entry, without having met it in play.
	Guessed func(words, kind string, entry Shelved) bool
	// Admits, if set, is asked about each of the campaign's entries that is looked up. One that it turns down is not found.
	Admits func(kind string, entry Shelved) bool

	volumes   map[view]bound
	concealed bool
}

type view struct {
	kind      string
	concealed bool
}

func (h *Homebrew) has(kind string) bool { return h != nil && slices.Contains(h.Kinds, kind) }

// Conceal leaves the secret entries out altogether. It is for look-up and autocomplete: play needs them all.
func (h *Homebrew) Conceal() {
	if h != nil {
		h.concealed = true
	}
}

// admitting returns a view with fewer entries still. It reads through h, which may yet change where it loads from.
func (h *Homebrew) admitting(admits func(kind string, entry Shelved) bool) *Homebrew {
	narrowed := *h
	narrowed.Load = func(kind string) string { return h.Load(kind) }
	narrowed.Chosen = func(setting string) string { return h.Chosen(setting) }
	narrowed.Admits = func(kind string, entry Shelved) bool {
		return admits(kind, entry) && (h.Admits == nil || h.Admits(kind, entry))
	}
	return &narrowed
}
