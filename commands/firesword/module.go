// Package firesword is Fire and Sword as the bot plays it: its rules, and the commands that only it has.
package firesword

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/creation"
	"lawspeaker/commands/firesword/heal"
	"lawspeaker/commands/firesword/internal/stash"
	"lawspeaker/commands/firesword/item"
	"lawspeaker/commands/firesword/magic"
	"lawspeaker/commands/firesword/purse"
	"lawspeaker/commands/firesword/quest"
	"lawspeaker/commands/firesword/skill"
	"lawspeaker/commands/firesword/spirit"
	"lawspeaker/commands/firesword/standing"
	rules "lawspeaker/rules/firesword"
)

var Module = commands.Module{
	Game: rules.Game{},
	Families: slices.Concat(
		heal.Families, creation.Families, skill.Families, magic.Families, spirit.Families,
		purse.Families, standing.Families, quest.Families, []*commands.Family{item.Family, gmPanel},
	),
	Stash: stash.Party,
	Help: []commands.HelpGroup{
		{Title: "Dice", Families: []string{"skill"}},
		{Title: "Characters", Families: []string{"purse", "standing", "item"}},
		{Title: "Magic", Families: []string{"magic", "spirit"}},
		{Title: "Running the game", Families: []string{"quest"}},
	},
}
