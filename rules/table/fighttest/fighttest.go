// Package fighttest sets up a fight of any game, for tests.
package fighttest

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// A Fight is in its first round.
type Fight struct {
	*table.Fight
	Rules table.Game
	t     testing.TB
}

// New returns a fight that nobody has joined.
func New(t testing.TB, game table.Game) *Fight {
	t.Helper()
	f := &Fight{Fight: &table.Fight{ID: 1}, Rules: game.With(nil), t: t}
	f.Rules.Begin(f.Fight)
	return f
}

func (f *Fight) Recruit(side table.Side, recruit table.Recruit) *table.Combatant {
	f.t.Helper()
	sheet, err := f.Rules.Recruit(recruit, dice.Seeded(0))
	if err != nil {
		f.t.Fatal(err)
	}
	return f.admit(&table.Combatant{Name: sheet.Core().Name, Side: side, Own: sheet})
}

func (f *Fight) Character(sheet table.Sheet) *table.Combatant {
	f.t.Helper()
	person := &table.Character{ID: int64(f.Joined + 1), Owner: "player", Sheet: sheet}
	return f.admit(&table.Combatant{Name: person.Name(), Side: table.Party, Named: true, CharacterID: person.ID, Character: person})
}

func (f *Fight) admit(who *table.Combatant) *table.Combatant {
	f.t.Helper()
	who.State = f.Rules.NewState()
	who.Back = f.Rules.StandsBack(who)
	if err := f.Join(who, false); err != nil {
		f.t.Fatal(err)
	}
	return who
}
