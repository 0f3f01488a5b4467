// Package runequest is RuneQuest as the bot plays it: its rules, and the commands that only it has.
package runequest

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/runequest/creation"
	"lawspeaker/commands/runequest/cult"
	"lawspeaker/commands/runequest/fight"
	"lawspeaker/commands/runequest/heal"
	"lawspeaker/commands/runequest/internal/stash"
	"lawspeaker/commands/runequest/item"
	"lawspeaker/commands/runequest/magic"
	"lawspeaker/commands/runequest/purse"
	"lawspeaker/commands/runequest/sorcery"
	"lawspeaker/commands/runequest/spirit"
	"lawspeaker/commands/runequest/training"
	rules "lawspeaker/rules/runequest"
)

var Module = commands.Module{
	Game: rules.Game{},
	Families: slices.Concat(
		heal.Families, magic.Families, item.Families, cult.Families, sorcery.Families, spirit.Families, creation.Families,
		fight.Families, purse.Families, training.Families, []*commands.Family{gmPanel},
	),
	Stash: stash.Party,
	Help: []commands.HelpGroup{
		{Title: "Characters", Families: []string{"purse", "item"}},
		{Title: "Magic", Families: []string{"magic", "spirit", "cult", "sorcery", "vessel", "shaman"}},
	},
}
