package commands

import (
	"slices"
	"strings"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// HomebrewTexts are a campaign's own entries as TOML, keyed by their kind.
var HomebrewTexts = storage.Kind[string]{Name: "homebrew"}

// GameSettings are the choices for the settings that only the campaign's game has, keyed by their name.
var GameSettings = storage.Kind[string]{Name: "game setting"}

func (c *Context) homebrewOf(campaign *table.Campaign) *table.Homebrew {
	own := &table.Homebrew{
		Kinds:     campaign.Homebrew,
		ForPlayer: c.User != "" && !campaign.IsGM(c.User),
		Guessed:   c.guessed,
		Load:      func(kind string) string { return *HomebrewTexts.Get(c.Tx, kind) },
		Chosen:    func(setting string) string { return *GameSettings.Get(c.Tx, setting) },
		Save: func(kind, text string) {
			HomebrewTexts.Save(c.Tx, kind, &text)
			if !slices.Contains(campaign.Homebrew, kind) {
				campaign.Homebrew = append(slices.Clip(campaign.Homebrew), kind)
				Campaigns.Save(c.Tx, Key(campaign.ID), campaign)
			}
		},
	}
	switch {
	case own.ForPlayer:
		own.Given = new(table.Gifts)
	case c.User != "" && len(own.Kinds) > 0:
		own.Meant, own.Giving = c.meant, c.isForGMs(campaign)
	}
	return own
}

// isForGMs reports whether only a GM has the command, in a campaign's game.
func (c *Context) isForGMs(campaign *table.Campaign) bool {
	command := c.Catalog.Command(c.Command)
	if command != nil && len(command.joins) > 0 {
		command = command.joins.in(c.Catalog.Game(campaign.Game))
	}
	return command != nil && command.Access == GMs
}

// WithholdSecrets is for a command in which a player writes on a sheet. The secret entries that they
// do not know of cease to exist, so that their names are plain words.
func (c *Context) WithholdSecrets() {
	if c.Homebrew != nil && c.Homebrew.ForPlayer {
		c.Homebrew.Admits = func(kind string, entry table.Shelved) bool { return c.acquaintance().Admits(kind, entry) }
	}
}

// Typed reports whether the request has these words, in an option or a file.
func (c *Context) Typed(words string) bool {
	has := func(text string) bool { return strings.Contains(names.Fold(text), names.Fold(words)) }
	return slices.ContainsFunc(c.Args, func(arg Arg) bool { return has(arg.Value) || has(string(arg.File)) })
}

// guessed reports whether a player has typed these words for an entry that they do not know of.
func (c *Context) guessed(words, kind string, entry table.Shelved) bool {
	return c.Homebrew.ForPlayer && c.Typed(words) && !c.acquaintance().Admits(kind, entry)
}

// IsKeptSecret reports whether a name is that of an entry of which the caller may not know.
func (c *Context) IsKeptSecret(name string) bool {
	if !c.Homebrew.ForPlayer || len(c.Homebrew.Kinds) == 0 {
		return false
	}
	return slices.ContainsFunc(c.Game.Features().Shelves, func(listing table.Listing) bool {
		entry, found := listing.Shelf.Find(c.Homebrew, name)
		_, inBook := listing.Shelf.Find(nil, name)
		return found && !inBook && entry.Heading().IsSecret() && !c.acquaintance().Admits(listing.Shelf.List(), entry)
	})
}

// acquaintance is what the caller knows from the stored sheets of the characters whom they own or have been lent.
func (c *Context) acquaintance() *table.Acquaintance {
	if c.known == nil {
		c.known = new(table.Acquaintance)
		for _, character := range (storage.Kind[table.Character]{Name: "character"}).PeekAll(c.Tx, "", c.BlankCharacter) {
			if c.Plays(character) {
				c.known.Learn(c.Game, character)
			}
		}
	}
	return c.known
}
