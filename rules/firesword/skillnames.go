package firesword

import "lawspeaker/rules/firesword/spells"

// ListsSkill implements table.Game.
func (g Game) ListsSkill(name string) bool {
	spell, _ := spells.Shelf.Named(g.Homebrew, name)
	return spell.Kind == spells.Sorcery
}

// Percentile implements table.Game.
func (Game) Percentile() bool { return false }
