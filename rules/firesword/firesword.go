// Package firesword puts the chapters of Fire and Sword together as a table.Game.
package firesword

import (
	_ "embed"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/table"
)

//go:embed readymade.toml
var readyMadeTOML string

// Game is Fire and Sword, second edition.
type Game struct {
	skills.Checks
	combat.Rules
}

func (Game) ID() string { return "fire-and-sword" }

func (Game) Title() string { return "Fire and Sword" }

func (g Game) With(own *table.Homebrew) table.Game {
	g.Homebrew, g.Chapters = own, chapters
	return g
}

func (g Game) Own() *table.Homebrew { return g.Homebrew }

func (g Game) NewSheet() table.Sheet { return sheet.New(g.Homebrew) }

func (Game) ReadyMade() []table.Sheet { return table.MustLoadSheets[*sheet.Sheet](readyMadeTOML) }

func (Game) Excesses(of table.Sheet, start table.Start) table.Excesses {
	return creation.Excesses(of.(*sheet.Sheet), start)
}

var chapters = append(
	[]table.Hooks{
		health.Hooks, casting.Hooks, theism.Hooks, sorcery.Hooks, spirits.Hooks, economy.Hooks, politics.Hooks,
		combat.GiftHooks, combat.PracticeHooks,
	},
	casting.RoundHooks...)

func (Game) Roll(attempt table.Attempt, source dice.Source) (table.Roll, error) {
	return skills.Roll(attempt, source), nil
}
