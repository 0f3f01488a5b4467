package commands

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// HomebrewTexts are a campaign's own entries as TOML, keyed by their kind.
var HomebrewTexts = storage.Kind[string]{Name: "homebrew"}

// GameSettings are the choices for the settings that only the campaign's game has, keyed by their name.
var GameSettings = storage.Kind[string]{Name: "game setting"}

func (c *Context) homebrewOf(campaign *table.Campaign) *table.Homebrew {
	return &table.Homebrew{
		Kinds:     campaign.Homebrew,
		ForPlayer: c.User != "" && !campaign.IsGM(c.User),
		Guessed:   c.guessed,
		Load:      func(kind string) string { return *HomebrewTexts.Get(c.Tx, kind) },
		Chosen:    func(setting string) string { return *GameSettings.Get(c.Tx, setting) },
		Save: func(kind, text string) {
			if HomebrewTexts.Save(c.Tx, kind, &text); !slices.Contains(campaign.Homebrew, kind) {
				campaign.Homebrew = append(slices.Clip(campaign.Homebrew), kind)
				Campaigns.Save(c.Tx, Key(campaign.ID), campaign)
			}
		},
	}
}

// namedSheet is enough of a character to look for a name in.
type namedSheet struct {
	NPC   bool            `json:"npc"`
	Sheet json.RawMessage `json:"sheet"`
}

// guessed reports whether a player's request has these words, for an entry that no sheet of the party's names.
func (c *Context) guessed(words, entry string) bool {
	has := func(text string) bool { return strings.Contains(names.Fold(text), names.Fold(words)) }
	if !c.Homebrew.ForPlayer || !slices.ContainsFunc(c.Args, func(arg Arg) bool { return has(arg.Value) || has(string(arg.File)) }) {
		return false
	}
	// A string always encodes.
	written, _ := json.Marshal(entry)
	characters := storage.Kind[namedSheet]{Name: "character"}
	return !slices.ContainsFunc(characters.Headings(c.Tx), func(heading storage.Heading) bool {
		var person namedSheet
		return characters.Peek(c.Tx, heading.Key, &person) && !person.NPC && bytes.Contains(person.Sheet, written[1:len(written)-1])
	})
}

// RulesOf returns the campaign's game as a G: one game, or an interface that only some games implement.
func RulesOf[G any](c *Context) (G, error) {
	rules, ok := c.Game.(G)
	if !ok {
		return rules, refusal.Newf("/%s is not part of %s.", c.Command, c.Game.Title())
	}
	return rules, nil
}
