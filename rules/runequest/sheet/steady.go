package sheet

import (
	"slices"
	"strings"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/table"
)

// A cache is what a steady sheet has looked up once, and keeps.
type cache struct {
	kind    creatures.Creature
	anatomy core.Anatomy
	arms    []core.Weapon
	// lasting are the influences of the sheet's parts.
	lasting table.Effects
	// skills are by weapon and deed.
	skills map[[2]string]weaponSkill
	// worn is the armor on each location.
	worn map[string]int
	load load
	// broken names the weapons that are.
	broken string
}

type weaponSkill struct {
	name    string
	learned bool
}

// Steady promises that the sheet's species, characteristics, skills and belongings will not change, but by Wear, so that it
// can cache them.
func (s *Sheet) Steady() {
	s.cache, s.summarized = nil, summary{}
	kept := &cache{
		kind: s.Kind(), anatomy: s.Anatomy(), arms: s.Arms(), lasting: slices.Clip(s.lastingInfluences()),
		skills: map[[2]string]weaponSkill{}, worn: map[string]int{},
	}
	for _, location := range kept.anatomy.Locations {
		kept.worn[location.Name] = s.Worn(location)
	}
	kept.load = s.load()
	s.cache = kept
}

// An Impairment is all that changes what a steady sheet can do: its effects, fatigue, broken weapons and useless locations.
type Impairment struct {
	effects, broken string
	fatigue         int
	// useless has a bit for each location, of which there are at most 100.
	useless [2]uint64
}

// A summary is what a steady sheet's wounds and effects come to, until one of them changes.
type summary struct {
	of         revision
	impairment Impairment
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
	drained            bool
}

// Impairment may be asked only of a steady sheet.
func (s *Sheet) Impairment() Impairment { return s.summarize().impairment }

func (s *Sheet) summarize() *summary {
	a, woundings, newest := &s.summarized, s.woundings+len(s.Maimed), ""
	if len(s.Effects) > 0 {
		newest = s.Effects[len(s.Effects)-1].Name
	}
	// A forecast asks thousands of times a fight, and comparing whole structs would be a tenth of its time.
	was, drained := &a.of, s.Stored != nil && *s.Stored == 0
	if was.valid && was.woundings == woundings && was.effects == len(s.Effects) && was.newest == newest &&
		was.shocked == s.Shocked && was.dead == s.Dead && was.drained == drained {
		return a
	}
	now := revision{
		valid: true, woundings: woundings, effects: len(s.Effects), newest: newest, shocked: s.Shocked, dead: s.Dead, drained: drained,
	}
	if !a.of.valid || a.of.effects != now.effects || a.of.newest != now.newest {
		var borne strings.Builder
		for _, effect := range s.Effects {
			borne.WriteString(effect.Name + "\n")
		}
		a.impairment.effects, a.hitPoints = borne.String(), s.countHitPoints()
	}
	// IsUseless and findIncapacity call summarize again, so what they read is filled in first.
	a.impairment.broken, a.impairment.fatigue = s.cache.broken, s.Fatigue
	a.of, a.damage, a.impairment.useless = now, s.sumWounds(), [2]uint64{}
	for at, location := range s.cache.anatomy.Locations {
		if s.IsUseless(location) {
			a.impairment.useless[at/64] |= 1 << (at % 64)
		}
	}
	a.incapacity = s.findIncapacity()
	return a
}
