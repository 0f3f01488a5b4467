package main

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/adventurer"
	"lawspeaker/commands/call"
	"lawspeaker/commands/campaign"
	"lawspeaker/commands/cast"
	"lawspeaker/commands/character"
	"lawspeaker/commands/checks"
	"lawspeaker/commands/combat"
	"lawspeaker/commands/creation"
	"lawspeaker/commands/heal"
	"lawspeaker/commands/help"
	"lawspeaker/commands/history"
	"lawspeaker/commands/macro"
	"lawspeaker/commands/magic"
	"lawspeaker/commands/odds"
	"lawspeaker/commands/privacy"
	"lawspeaker/commands/purse"
	"lawspeaker/commands/quest"
	"lawspeaker/commands/recap"
	"lawspeaker/commands/roll"
	"lawspeaker/commands/rule"
	"lawspeaker/commands/runes"
	"lawspeaker/commands/session"
	"lawspeaker/commands/skill"
	"lawspeaker/commands/spirit"
	"lawspeaker/commands/standing"
	"lawspeaker/commands/tables"
	"lawspeaker/commands/transfer"
	"lawspeaker/commands/wizardry"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/table"
)

// newCatalog lists every game and every command.
func newCatalog() *commands.Catalog {
	games := []table.Game{firesword.Game{}, runequest.Game{}}
	return commands.NewCatalog(games, slices.Concat(
		[]*commands.Family{roll.Family, campaign.Family(games), character.Family, combat.Family, session.Family, checks.Family},
		creation.Families, call.Families, skill.Families, macro.Families, recap.Families, heal.Families,
		cast.Families, magic.Families, spirit.Families, runes.Families, wizardry.Families, adventurer.Families,
		purse.Families, standing.Families, quest.Families, tables.Families,
		rule.Families, transfer.Families, odds.Families, privacy.Families,
		[]*commands.Family{history.Log, history.Undo, history.Redo, help.Family},
	)...)
}
