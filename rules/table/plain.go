package table

import (
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

// PlainSheet is embedded by the sheet of a game that has only characteristics, skills and effects.
type PlainSheet struct{ Basics }

// Details implements Sheet.
func (*PlainSheet) Details() []Field { return nil }

// Influences implements Sheet.
func (s *PlainSheet) Influences() Effects { return s.Effects }

// Assumptions implements Sheet.
func (*PlainSheet) Assumptions() []string { return nil }

// Assets implements Sheet.
func (*PlainSheet) Assets() Assets { return Assets{} }

// PlainCombat is embedded by a game whose fights have no ranks, mounts, parries or phases.
// That leaves it to write Creatures, Recruit, Weapons, Attack and Next.
type PlainCombat struct{ plainTactics }

type plainTactics struct{}

func (plainTactics) NewState() CombatState                     { return &plainState{} }
func (plainTactics) StandsBack(*Combatant) bool                { return false }
func (plainTactics) Mounts() []string                          { return nil }
func (plainTactics) Parries(*Combatant) []string               { return nil }
func (plainTactics) Status(who *Combatant) []string            { return prose.Given(who.State.Unable(who)) }
func (plainTactics) Figures(*Combatant) []string               { return nil }
func (plainTactics) Begin(f *Fight)                            { f.OpenRound() }
func (plainTactics) AllowSpell(*Fight, *Combatant, bool) error { return nil }
func (plainTactics) Due(*Fight) []Strike                       { return nil }
func (plainTactics) Mount(string) (string, error) {
	return "", refusal.Newf("Nobody rides in this game.")
}

func (plainTactics) Surprise(f *Fight, who *Combatant, degree Surprise) error {
	return f.Startle(who, degree, nil)
}

func (plainTactics) Declare(_ *Fight, who *Combatant, order Order) error {
	who.Order = order
	return nil
}

type plainState struct{}

func (*plainState) Unable(who *Combatant) string { return prose.If(who.Down(), "down") }
