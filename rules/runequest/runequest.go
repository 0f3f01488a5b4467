// Package runequest puts the chapters of the percentile game together as a table.Game.
package runequest

import (
	_ "embed"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/magic"
	"lawspeaker/rules/runequest/relics"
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

func (Game) ID() string { return "runequest" }

func (Game) Title() string { return "RuneQuest" }

func (g Game) With(own *table.Homebrew) table.Game {
	g.Homebrew, g.Chapters = own, chapters
	g.Spells = g.Magic()
	return g
}

func (g Game) Own() *table.Homebrew { return g.Homebrew }

func (g Game) NewSheet() table.Sheet { return sheet.New(g.Homebrew) }

func (Game) ReadyMade() []table.Sheet { return table.MustLoadSheets[*sheet.Sheet](readyMadeTOML) }

func (Game) Roll(attempt table.Attempt, source dice.Source) (table.Roll, error) {
	attempt, err := sheet.FitOtherSpecies(attempt)
	if err != nil {
		return table.Roll{}, err
	}
	return core.Attempt(attempt, source)
}

var (
	arts       = []casting.Art{magic.Divine, spirits.Art{Art: magic.Battle}, sorcery.Art{}}
	amendments = []func(*casting.Plan){
		spirits.AimAtSummoned, spirits.UseTraps, sorcery.MeetConcealment, casting.FollowMoon, relics.Brighten,
	}
	freeAmendments = []func(*casting.Plan){relics.Brighten}
)

// Magic is the engine with every kind of magic plugged in.
func (g Game) Magic() casting.Rules { return magicOf(g.Homebrew) }

func magicOf(own *table.Homebrew) casting.Rules {
	return casting.Rules{Homebrew: own, Arts: arts, Amendments: amendments, FreeAmendments: freeAmendments, SpiritCombat: spirits.Duel}
}

// RollInjuries implements table.Health. A wound is settled as it is dealt.
func (Game) RollInjuries(*table.Fight, *table.Combatant, dice.Source) table.Account { return nil }

// FirstRecovery implements table.Health. Nothing heals before a week is out.
func (Game) FirstRecovery(*table.Fight, *table.Combatant, dice.Source) table.Account { return nil }

// Convalesce implements table.Health. Nobody's healing needs time to stop.
func (Game) Convalesce(fight *table.Fight, _ []*table.Combatant, until table.GameTime, _ dice.Source) table.Account {
	fight.Now = until
	return nil
}

func (Game) Prognosis(_ *table.Fight, who *table.Combatant) table.Prognosis {
	return harm.Prognosis(who)
}

// Mortality implements table.Health. No death waits for the GM.
func (Game) Mortality(patient table.Sheet) table.Mortality {
	if patient.(*sheet.Sheet).Dead {
		return table.Dead
	}
	return table.Alive
}

func ailments(s *sheet.Sheet) []string {
	if s.Damage() == 0 && !s.Dead {
		return nil
	}
	return append([]string{s.Condition()}, harm.Visible(s)...)
}
