package commands

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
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

// RulesOf returns the campaign's game as a G: one game, or an interface that only some games implement.
func RulesOf[G any](c *Context) (G, error) {
	rules, ok := c.Game.(G)
	if !ok {
		return rules, refusal.Newf("/%s is not part of %s.", c.Command, c.Game.Title())
	}
	return rules, nil
}
