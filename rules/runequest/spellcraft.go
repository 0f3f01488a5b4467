package runequest

import "lawspeaker/rules/runequest/core"

// declaredSpells times and releases the spells of a fight.
func (Game) declaredSpells() core.Spells { return nil }
