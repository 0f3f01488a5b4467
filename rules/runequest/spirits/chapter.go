// Package spirits is spirit magic: the fetch and its abilities, and the finding, summoning and fighting of spirits.
package spirits

import (
	_ "embed"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

//go:embed topics.toml
var topicsTOML string

var Hooks = []table.Hooks{{Phase: core.RoundEnd, Due: isDue, Resolve: endRound, FightEnds: fightOut}, {TimePasses: passTime}}

var Shelves = []table.Listing{
	{Shelf: traditions.Shelf, Noun: "tradition"}, {Shelf: traditions.Abilities, Noun: "shamanic ability"},
	{Shelf: table.NewShelf[table.Topic]("spirit_rules", topicsTOML), Noun: "rule of spirit magic"},
}
