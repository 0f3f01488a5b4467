// Package runequest puts the chapters of the percentile game together as a table.Game.
package runequest

import (
	_ "embed"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/magic"
	"lawspeaker/rules/runequest/shamanism"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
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
	g.Homebrew, g.Chapters = own, g.Hooks()
	g.Spells = g.declaredSpells()
	return g
}

// NewSheet implements table.Game.
func (g Game) NewSheet() table.Sheet { return sheet.New(g.Homebrew) }

// ReadyMade implements table.Game.
func (Game) ReadyMade() []table.Sheet { return table.MustLoadSheets[*sheet.Sheet](readyMadeTOML) }

// Hooks implements table.Game.
func (Game) Hooks() []table.Hooks {
	return slices.Concat([]table.Hooks{harm.Hooks}, magic.Hooks, sorcery.Hooks, shamanism.Hooks)
}

// Shelves implements table.Library.
func (Game) Shelves() []table.Listing {
	return slices.Concat(magic.Shelves, sorcery.Shelves, shamanism.Shelves, []table.Listing{
		{Shelf: core.Topics, Noun: "rule"},
		{Shelf: core.Skills, Noun: "skill"},
		{Shelf: creatures.Shelf, Noun: "creature", Secret: true},
		{Shelf: core.Weapons, Noun: "weapon"},
		{Shelf: table.OwnTables, Noun: "table", Secret: true},
		{Shelf: core.Scales, Noun: "core table"},
		{Shelf: core.Anatomies, Noun: "table of hit locations"},
	})
}

// Consult implements table.Consulter.
func (Game) Consult(of table.Sheet) { sorcery.Known(of.(*sheet.Sheet)) }

// Settings implements table.Configurable.
func (Game) Settings() []table.Setting {
	return slices.Concat([]table.Setting{experienceRolls}, magic.Settings, sorcery.Settings, shamanism.Settings)
}

// Situations implements table.Game. Charm counts 10 lower with another species, and trollkin are demoralized in sunlight.
func (Game) Situations() []table.Modifier {
	return []table.Modifier{
		{Name: "halved", Aspect: core.SkillShare, Amount: -50},
		{Name: "doubled", Aspect: core.SkillShare, Amount: 100},
		{Name: "other species", Aspect: table.OnSkill, Amount: -50, On: []string{table.Charm.Name()}},
		{Name: "demoralized", Aspect: core.SkillShare, Amount: -50, On: []string{core.Attacking}},
	}
}

// Roll implements table.Game.
func (Game) Roll(attempt table.Attempt, source dice.Source) (table.Roll, error) {
	return core.Attempt(attempt, source)
}
