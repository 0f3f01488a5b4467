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
	// worn is the armor on each location.
	worn map[string]int
}

type weaponSkill struct {
	name    string
	learned bool
}

// Steady promises that the sheet's species, characteristics, skills and belongings will stay as they are, which makes it much quicker to ask.
func (s *Sheet) Steady() {
	s.steady, s.appraised = nil, appraisal{}
	kept := &steady{
		kind: s.Kind(), anatomy: s.Anatomy(), arms: s.Arms(), lasting: slices.Clip(s.lastingInfluences()), skills: map[[2]string]weaponSkill{},
		worn: map[string]int{},
	}
	for _, location := range kept.anatomy.Locations {
		kept.worn[location.Name] = s.Armor.On(location)
	}
	s.steady = kept
}
