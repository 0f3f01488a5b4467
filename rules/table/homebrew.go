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
	// Meant, if set, hears of each secret entry that is looked up by some words that a GM may have typed.
	Meant func(words, kind string, entry Shelved)
	// Giving is set in a command by which the GM can hand entries out.
	Giving bool
	// Given, if set, are the only secret versions of open entries that are played by.
	Given *Gifts
	// Admits, if set, is asked about each of the campaign's entries that is looked up. One that it turns down is not found.
	Admits func(kind string, entry Shelved) bool

	volumes        map[view]bound
	withoutSecrets bool
	// offered are the secret versions that the GM is handing out.
	offered []string
	// base is set in one sheet's view, which has only its own Admits and Given. The rest can change after the view is made.
	base *Homebrew
	// loaded is that sheet as it was before a command that is Giving.
	loaded []byte
}

type view struct {
	kind           string
	withoutSecrets bool
}

// whole is the campaign's homebrew behind a view.
func (h *Homebrew) whole() *Homebrew {
	if h != nil && h.base != nil {
		return h.base
	}
	return h
}

func (h *Homebrew) has(kind string) bool { return h != nil && slices.Contains(h.whole().Kinds, kind) }

// DropSecrets leaves the secret entries out altogether. It is for look-up and autocomplete: play needs them all.
func (h *Homebrew) DropSecrets() {
	if h != nil {
		h.whole().withoutSecrets = true
	}
}

func (h *Homebrew) dropsSecrets() bool { return h != nil && h.whole().withoutSecrets }

// ForGMsSide returns the view of the GM's creatures and NPCs, who play by every secret version.
func (h *Homebrew) ForGMsSide() *Homebrew {
	if h == nil || h.Given == nil {
		return h
	}
	return &Homebrew{base: h.whole()}
}

func (h *Homebrew) admits(kind string, entry Shelved) bool {
	return (h.Admits == nil || h.Admits(kind, entry)) && (h.base == nil || h.base.admits(kind, entry))
}
