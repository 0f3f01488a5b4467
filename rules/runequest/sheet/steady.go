package sheet

import (
	"slices"
	"strings"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/table"
)

// lookups are what a frozen sheet has looked up once, and keeps.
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

// Steady promises that the sheet's species, characteristics, skills and belongings will not change, so that it can cache them.
func (s *Sheet) Steady() {
	s.steady, s.appraised = nil, appraisal{}
	kept := &steady{
		kind: s.Kind(), anatomy: s.Anatomy(), arms: s.Arms(), lasting: slices.Clip(s.lastingInfluences()),
		skills: map[[2]string]weaponSkill{}, worn: map[string]int{},
	}
	for _, location := range kept.anatomy.Locations {
		kept.worn[location.Name] = s.Armor.On(location)
	}
	s.steady = kept
}

// A Plight is all that changes what a frozen sheet can do: its effects, and which locations are useless.
type Plight struct {
	effects string
	// useless has a bit for each location, of which there are at most 100.
	useless [2]uint64
}

// An appraisal is what a frozen sheet's wounds and effects come to, until one of them changes.
type appraisal struct {
	of         revision
	plight     Plight
	hitPoints  int
	damage     int
	incapacity string
}

// A revision is cheap to compare, and differs after each wound and each effect.
type revision struct {
	valid              bool
	woundings, effects int
	newest             string
	shocked, dead      bool
}

// Plight may be asked only of a frozen sheet.
func (s *Sheet) Plight() Plight { return s.appraise().plight }

func (s *Sheet) appraise() *appraisal {
	a, woundings, newest := &s.appraised, s.woundings+len(s.Maimed), ""
	if len(s.Effects) > 0 {
		newest = s.Effects[len(s.Effects)-1].Name
	}
	// A forecast asks thousands of times a fight, and comparing whole structs would be a tenth of its time.
	was := &a.of
	if was.valid && was.woundings == woundings && was.effects == len(s.Effects) && was.newest == newest &&
		was.shocked == s.Shocked && was.dead == s.Dead {
		return a
	}
	now := revision{valid: true, woundings: woundings, effects: len(s.Effects), newest: newest, shocked: s.Shocked, dead: s.Dead}
	if !a.of.valid || a.of.effects != now.effects || a.of.newest != now.newest {
		var borne strings.Builder
		for _, effect := range s.Effects {
			borne.WriteString(effect.Name + "\n")
		}
		a.plight.effects, a.hitPoints = borne.String(), s.countHitPoints()
	}
	// IsUseless and judge call appraise again, so what they read is filled in first.
	a.of, a.damage, a.plight.useless = now, s.sumWounds(), [2]uint64{}
	for at, location := range s.steady.anatomy.Locations {
		if s.IsUseless(location) {
			a.plight.useless[at/64] |= 1 << (at % 64)
		}
	}
	a.incapacity = s.judge()
	return a
}
