package runequest

import (
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/magic"
	"lawspeaker/rules/runequest/shamanism"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

var (
	arts       = []casting.Art{magic.Divine, shamanism.Art{Art: magic.Battle}, sorcery.Art{}}
	amendments = []func(*casting.Plan){shamanism.AimAtSummoned, sorcery.MeetConcealment}
)

// Magic is the engine with every kind of magic plugged in.
func (g Game) Magic() casting.Rules {
	return casting.Rules{Homebrew: g.Homebrew, Arts: arts, Amendments: amendments}
}

// Spellcraft implements table.Magical.
func (g Game) Spellcraft() table.Spellcraft { return g.Magic() }
