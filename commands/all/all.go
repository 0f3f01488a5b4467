// Package all is the catalog: every command and every game. It is the only place that names both games.
package all

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/call"
	"lawspeaker/commands/campaign"
	"lawspeaker/commands/cast"
	"lawspeaker/commands/character"
	"lawspeaker/commands/checks"
	"lawspeaker/commands/combat"
	"lawspeaker/commands/firesword"
	"lawspeaker/commands/gm"
	"lawspeaker/commands/heal"
	"lawspeaker/commands/help"
	"lawspeaker/commands/history"
	"lawspeaker/commands/macro"
	"lawspeaker/commands/note"
	"lawspeaker/commands/odds"
	"lawspeaker/commands/play"
	"lawspeaker/commands/privacy"
	"lawspeaker/commands/recap"
	"lawspeaker/commands/roll"
	"lawspeaker/commands/rule"
	"lawspeaker/commands/runequest"
	"lawspeaker/commands/session"
	"lawspeaker/commands/tables"
	"lawspeaker/commands/transfer"
	"lawspeaker/rules/table"
)

// Catalog returns all that Lawspeaker can do.
func Catalog() *commands.Catalog { return With(firesword.Module, runequest.Module) }

// With returns the commands that every game has, and those of these games. The first is the default.
func With(games ...commands.Module) *commands.Catalog {
	var rules []table.Game
	for _, module := range games {
		rules = append(rules, module.Game)
	}
	shared := commands.Module{
		Families: slices.Concat(
			[]*commands.Family{play.Family, roll.Family, note.Family, campaign.Family(rules), character.Family},
			[]*commands.Family{combat.Family, combat.Encounters, session.Family, checks.Family},
			call.Families, macro.Families, recap.Families, heal.Families, cast.Families, tables.Families,
			rule.Families, transfer.Families, odds.Families, privacy.Families,
			[]*commands.Family{history.Log, history.Undo, history.Redo, help.Family},
			[]*commands.Family{gm.Family, combat.GMPanel, session.GMPanel, history.GMPanel},
		),
		Help: []commands.HelpGroup{
			{Title: "Everything, by pressing", Families: []string{"play"}},
			{Title: "Dice", Families: []string{"roll", "odds", "call", "macro"}},
			{Title: "Characters", Families: []string{"character", "checks"}},
			{Title: "Fights", Families: []string{"combat", "encounter", "heal"}},
			{Title: "Magic", Families: []string{"cast"}},
			{Title: "Running the game", Families: []string{"campaign", "session", "note", "table"}},
			{Title: "Look up, take back", Families: []string{"rule", "log", "undo", "redo"}},
		},
	}
	modules := []commands.Module{takingSeveral(shared)}
	for _, game := range games {
		modules = append(modules, takingSeveral(game))
	}
	return commands.NewCatalog(modules...)
}
