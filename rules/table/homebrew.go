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
	Guessed func(words, entry string) bool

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
