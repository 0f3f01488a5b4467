package table

import (
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

// PlainSheet is embedded by the sheet of a game that has only characteristics, skills and effects.
type PlainSheet struct{ Basics }

func (*PlainSheet) Details() []Field { return nil }

func (s *PlainSheet) Influences() Effects { return s.Effects }

func (*PlainSheet) Assumptions() []string { return nil }

func (*PlainSheet) Assets() Assets { return Assets{} }

// PlainCombat is embedded by a game whose fights have no ranks, mounts, parries or phases.
// That leaves it to write Creatures, Recruit, Weapons, Attack and Next.
type PlainCombat struct{}

func (PlainCombat) NewState() CombatState                     { return &plainState{} }
func (PlainCombat) StandsBack(*Combatant) bool                { return false }
func (PlainCombat) Mounts() []string                          { return nil }
func (PlainCombat) Parries(*Combatant) []string               { return nil }
func (PlainCombat) Status(who *Combatant) []string            { return prose.Given(who.State.Unable(who)) }
func (PlainCombat) Figures(*Combatant) []string               { return nil }
func (PlainCombat) Begin(f *Fight)                            { f.OpenRound() }
func (PlainCombat) AllowSpell(*Fight, *Combatant, bool) error { return nil }
func (PlainCombat) Outlook(*Fight, Strike) Outlook            { return Outlook{Allowed: true} }
func (PlainCombat) Due(*Fight) []Strike                       { return nil }
func (PlainCombat) Mount(string) (string, error) {
	return "", refusal.Newf("Nobody rides in this game.")
}

func (PlainCombat) Surprise(f *Fight, who *Combatant, degree Surprise) error {
	return f.Startle(who, degree, nil)
}

func (PlainCombat) Declare(_ *Fight, who *Combatant, order Order) error {
	who.Order = order
	return nil
}

type plainState struct{}

func (*plainState) Unable(who *Combatant) string { return prose.If(who.Down(), "down") }
