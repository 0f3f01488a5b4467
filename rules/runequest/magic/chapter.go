// Package magic gathers the common mechanics of magic, and battle and divine magic, for the game.
package magic

import (
	_ "embed"

	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/runes"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/theism"
	"lawspeaker/rules/table"
)

//go:embed topics.toml
var topicsTOML string

var topics = table.NewShelf[table.Topic]("magic_rules", topicsTOML)

// The chapter's kinds of magic. A god's favor can pay for either.
var (
	Divine = theism.Favored{Art: theism.Art{}}
	Battle = theism.Favored{Art: battle.Art{}}
)

var Hooks = []table.Hooks{
	casting.Hooks, casting.Durations, casting.Endings, casting.Twilight, battle.Severings, theism.Hooks, relics.Hooks,
}

var Shelves = []table.Listing{
	{Shelf: spells.Divine.Shelf, Noun: "divine spell"},
	{Shelf: spells.Battle.Shelf, Noun: "battle magic spell"},
	{Shelf: topics, Noun: "rule of magic"},
	{Shelf: runes.Shelf, Noun: "rune"},
	{Shelf: cults.Shelf, Noun: "cult"},
	{Shelf: relics.Shelf, Noun: "magic item", Secret: true},
}

var Settings = []table.Setting{casting.Layering, casting.CloudCover, casting.Season, battle.Habits, settings.Glowline}
