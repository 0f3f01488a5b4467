package main

import (
	"lawspeaker/commands"
	"lawspeaker/commands/campaign"
	"lawspeaker/commands/character"
	"lawspeaker/commands/checks"
	"lawspeaker/commands/combat"
	"lawspeaker/commands/help"
	"lawspeaker/commands/history"
	"lawspeaker/commands/roll"
	"lawspeaker/commands/session"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/table"
)

// newCatalog lists every game and every command.
func newCatalog() *commands.Catalog {
	games := []table.Game{firesword.Game{}, runequest.Game{}}
	return &commands.Catalog{
		Games: games,
		Families: []*commands.Family{
			roll.Family, campaign.Family(games), character.Family, combat.Family, session.Family, checks.Family,
			history.Log, history.Undo, help.Family,
		},
	}
}
