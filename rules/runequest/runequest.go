// Package runequest is the percentile game: its sheet, its d100 roll and its experience rolls.
package runequest

import (
	_ "embed"

	"lawspeaker/rules/table"
)

//go:embed readymade.toml
var readyMadeTOML string

// Game is RuneQuest, by the usual third-edition core rules.
type Game struct{}

// ID implements table.Game.
func (Game) ID() string { return "runequest" }

// Title implements table.Game.
func (Game) Title() string { return "RuneQuest" }

// With implements table.Game. The game has no data to add to.
func (g Game) With(*table.Homebrew) table.Game { return g }

// NewSheet implements table.Game.
func (Game) NewSheet() table.Sheet { return &Sheet{} }

// ReadyMade implements table.Game.
func (Game) ReadyMade() []table.Sheet { return table.MustLoadSheets[*Sheet](readyMadeTOML) }

// Hooks implements table.Game.
func (Game) Hooks() []table.Hooks { return nil }

// Situations implements table.Game. The game names none.
func (Game) Situations() []table.Modifier { return nil }
