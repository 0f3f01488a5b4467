package firesword

import (
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/table"
)

// Spellcraft implements table.Magical.
func (g Game) Spellcraft() table.Spellcraft { return casting.Rules{Homebrew: g.Homebrew} }
