// Package runequest puts the chapters of the percentile game together as a table.Game.
package runequest

import (
	_ "embed"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/magic"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
)

//go:embed readymade.toml
var readyMadeTOML string

// Game is RuneQuest: a fourth-edition draft's magic, on the usual third-edition core.
type Game struct {
	combat.Rules
}

// ID implements table.Game.
func (Game) ID() string { return "runequest" }

// Title implements table.Game.
func (Game) Title() string { return "RuneQuest" }

// With implements table.Game.
func (g Game) With(own *table.Homebrew) table.Game {
	g.Homebrew, g.Chapters = own, chapters
	g.Spells = g.Magic()
	return g
}

// Own implements table.Game.
func (g Game) Own() *table.Homebrew { return g.Homebrew }

// NewSheet implements table.Game.
func (g Game) NewSheet() table.Sheet { return sheet.New(g.Homebrew) }

// ReadyMade implements table.Game.
func (Game) ReadyMade() []table.Sheet { return table.MustLoadSheets[*sheet.Sheet](readyMadeTOML) }

// Roll implements table.Game.
func (Game) Roll(attempt table.Attempt, source dice.Source) (table.Roll, error) {
	return core.Attempt(attempt, source)
}

var (
	arts       = []casting.Art{magic.Divine, spirits.Art{Art: magic.Battle}, sorcery.Art{}}
	amendments = []func(*casting.Plan){spirits.AimAtSummoned, sorcery.MeetConcealment}
)

// Magic is the engine with every kind of magic plugged in.
func (g Game) Magic() casting.Rules {
	return casting.Rules{Homebrew: g.Homebrew, Arts: arts, Amendments: amendments}
}
