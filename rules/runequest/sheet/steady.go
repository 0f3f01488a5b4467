package sheet

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/table"
)

// A steady is what a sheet has looked up once, for as long as nothing but blows befall it.
type steady struct {
	kind    creatures.Creature
	anatomy core.Anatomy
	arms    []core.Weapon
	// lasting are the influences of the sheet's parts.
	lasting table.Effects
	// skills are by weapon and deed.
	skills map[[2]string]weaponSkill
}

type weaponSkill struct {
	name    string
	learned bool
}

// A Plight changes with each wound and each effect. Nothing else changes what a steady sheet can do.
type Plight struct {
	steady        bool
	woundings     int
	effects       int
	newest        string
	shocked, dead bool
}

// Steady promises that the sheet's species, characteristics, skills and belongings will stay as they are, which makes it much quicker to ask.
func (s *Sheet) Steady() {
	s.steady, s.judged = nil, Plight{}
	s.steady = &steady{
		kind: s.Kind(), anatomy: s.Anatomy(), arms: s.Arms(), lasting: slices.Clip(s.parts().Influences()), skills: map[[2]string]weaponSkill{},
	}
}

// Plight is zero unless the sheet is steady.
func (s *Sheet) Plight() (p Plight) {
	if s.steady == nil {
		return p
	}
	if p = (Plight{steady: true, woundings: s.woundings + len(s.Maimed), effects: len(s.Effects), shocked: s.Shocked, dead: s.Dead}); p.effects > 0 {
		p.newest = s.Effects[p.effects-1].Name
	}
	return p
}

// Holds reports whether what was worked out in this plight is still so in another.
func (p Plight) Holds(now Plight) bool { return p.steady && p == now }
