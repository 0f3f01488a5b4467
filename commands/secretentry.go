package commands

import (
	"slices"
	"strings"
	"unicode"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// shortestStart is the least of a name that is taken to mean it.
const shortestStart = 3

type secretKey struct{ kind, name string }

// A secretEntry is one of the campaign's own that the GM keeps from the players.
type secretEntry struct {
	kind  string
	entry table.Shelved
	// isVersion is set if it takes the place of one of the book's, so that its name is no secret.
	isVersion bool
}

func (s secretEntry) names() []string {
	heading := s.entry.Heading()
	return append([]string{heading.Name}, heading.Also...)
}

func (c *Context) secretEntries() (all []secretEntry) {
	if c.Homebrew == nil || len(c.Homebrew.Kinds) == 0 {
		return nil
	}
	for _, listing := range c.Game.Features().Shelves {
		for _, entry := range listing.Shelf.Added(c.Homebrew) {
			if heading := entry.Heading(); heading.IsSecret() {
				_, inBook := listing.Shelf.Find(nil, heading.Name)
				all = append(all, secretEntry{kind: listing.Shelf.List(), entry: entry, isVersion: inBook})
			}
		}
	}
	return all
}

// meant notes a secret entry that a GM has named, and hands it out in a command that gives.
func (c *Context) meant(words, kind string, entry table.Shelved) {
	if !c.Typed(words) && !c.hasStartOf(words) {
		return
	}
	c.namedSecrets = append(c.namedSecrets, secretKey{kind: kind, name: entry.Heading().Name})
	if c.Homebrew.Giving {
		c.Homebrew.Offer(kind, entry)
	}
}

// secretsNamed lists the secret entries that a GM's options name.
func (c *Context) secretsNamed() []secretEntry {
	if !c.IsGM() || len(c.Args) == 0 {
		return nil
	}
	return slices.DeleteFunc(c.secretEntries(), func(secret secretEntry) bool {
		key := secretKey{kind: secret.kind, name: secret.entry.Heading().Name}
		return !slices.Contains(c.namedSecrets, key) && !slices.ContainsFunc(secret.names(), c.hasAtEnd)
	})
}

// screenEntries keeps from the table a secret entry that a GM has named, unless the reply is what shows it to them.
func (c *Context) screenEntries(reply Reply) Reply {
	if reply.Private {
		return reply
	}
	for _, secret := range c.secretsNamed() {
		if touches(c.Tx.Changed(), []string{HomebrewTexts.Name}) {
			// The reply tells of the entry itself.
			return reply.OnlyForGM("")
		}
		if !secret.isVersion && !strings.Contains(names.Fold(reply.AllText()), names.Fold(secret.entry.Heading().Name)) {
			c.KeepArgsPrivate()
		}
	}
	return reply
}

// hasStartOf reports whether an option is a name or its beginning, with or without a figure after it.
func (c *Context) hasStartOf(name string) bool {
	return slices.ContainsFunc(c.phrases(), func(phrase string) bool {
		start := names.Fold(phrase)
		return len(start) >= shortestStart && strings.HasPrefix(names.Fold(name), start)
	})
}

// phrases are the members of the options' lists, each without any figure at its end.
func (c *Context) phrases() (all []string) {
	for _, arg := range c.Args {
		for _, member := range names.Split(arg.Value) {
			all = append(all, strings.TrimRightFunc(member, func(r rune) bool { return !unicode.IsLetter(r) }))
		}
	}
	return all
}

// GrantWritten has the secret entries whose names a GM is writing on a sheet apply to it. It reports whether any did not.
func (c *Context) GrantWritten(character *table.Character) bool {
	if !c.IsGM() {
		return false
	}
	granted := character.Grant(c.Typed)
	for _, secret := range c.secretEntries() {
		if secret.isVersion && slices.ContainsFunc(secret.names(), c.hasAtEnd) {
			granted = character.Give(secret.kind, secret.entry) || granted
		}
	}
	return granted
}

// hasAtEnd finds Spear in "weapons spear", and not in "spear attack 12".
func (c *Context) hasAtEnd(name string) bool {
	return slices.ContainsFunc(c.phrases(), func(phrase string) bool {
		words := strings.Fields(phrase)
		for from := range words {
			if names.Same(strings.Join(words[from:], " "), name) {
				return true
			}
		}
		return false
	})
}
