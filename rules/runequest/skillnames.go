package runequest

import "lawspeaker/rules/runequest/sorcery"

// ListsSkill implements table.Game.
func (g Game) ListsSkill(name string) bool {
	spell, listed := sorcery.Book.Named(g.Homebrew, name)
	return listed && spell.Whole() == nil
}

// Percentile implements table.Game.
func (Game) Percentile() bool { return true }
