// Package sorcery is sorcery, and its variant with a Vessel.
package sorcery

import (
	_ "embed"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

var (
	//go:embed low.toml
	lowTOML string
	//go:embed high.toml
	highTOML string
	//go:embed rituals.toml
	ritualsTOML string
	//go:embed undescribed.toml
	undescribedTOML string
	//go:embed topics.toml
	topicsTOML string
)

// Book holds the spells. Each is a skill of its own.
var Book = spells.Book{
	Kind: "sorcery", Shelf: table.NewShelf[spells.Spell]("sorcery_spells", lowTOML, highTOML, ritualsTOML, undescribedTOML), Weight: 1,
}

// Tags that class a spell.
const (
	low  = "low"
	high = "high"
	hard = "hard"
)

// byClass picks the figure for a spell of low magic, a hard one, or any other.
func byClass(spell spells.Spell, ifLow, ifHard, otherwise int) int {
	switch {
	case spell.Is(low):
		return ifLow
	case spell.Is(hard):
		return ifHard
	default:
		return otherwise
	}
}

var Hooks = []table.Hooks{
	{Phase: core.EachRank, Due: isUnsettled, Resolve: settleRank},
	{Phase: core.RoundEnd, Due: isAfflicted, Resolve: afflict},
	{TimePasses: passTime, EpisodeEnds: endEpisode, FightEnds: endBattle},
	{FightEnds: smotherAll},
	{Phase: core.EachRank, Due: hasStilled, Resolve: still},
}

var Shelves = []table.Listing{
	{Shelf: Book.Shelf, Noun: "sorcery spell"}, {Shelf: schools.Shelf, Noun: "school"}, {Shelf: schools.Saints, Noun: "saint"},
	{Shelf: schools.Sects, Noun: "sect"},
	{Shelf: table.NewShelf[table.Topic]("sorcery_rules", topicsTOML), Noun: "rule of sorcery"},
}
