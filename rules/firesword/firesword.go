// Package firesword puts the chapters of Fire and Sword together as a table.Game.
package firesword

import (
	_ "embed"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

//go:embed readymade.toml
var readyMadeTOML string

// Game is Fire and Sword, second edition.
type Game struct {
	skills.Checks
	combat.Rules
}

// ID implements table.Game.
func (Game) ID() string { return "fire-and-sword" }

// Title implements table.Game.
func (Game) Title() string { return "Fire and Sword" }

// NewSheet implements table.Game.
func (Game) NewSheet() table.Sheet { return &sheet.Sheet{} }

// ReadyMade implements table.Game.
func (Game) ReadyMade() []table.Sheet { return table.MustLoadSheets[*sheet.Sheet](readyMadeTOML) }

// Situations implements table.Game.
func (Game) Situations() []table.Modifier { return skills.Situations() }

// Roll implements table.Game.
func (Game) Roll(attempt table.Attempt, source dice.Source) (table.Roll, error) {
	return skills.Roll(attempt, source), nil
}
