package sheet

import (
	"strings"

	"lawspeaker/rules/runequest/core"
)

// A Plight is all that changes what a steady sheet can do: its effects, and which locations are useless.
type Plight struct {
	effects string
	// useless has a bit for each location. An anatomy's die has no more faces than these.
	useless [2]uint64
}

// An appraisal is what a steady sheet's wounds and effects come to, until one of them changes.
type appraisal struct {
	of         changes
	plight     Plight
	hitPoints  int
	damage     int
	incapacity string
}

// changes differ after each wound and each effect.
type changes struct {
	steady             bool
	woundings, effects int
	newest             string
	shocked, dead      bool
}

// Plight is for a steady sheet.
func (s *Sheet) Plight() Plight { return s.appraise().plight }

func (s *Sheet) appraise() *appraisal {
	a, woundings, newest := &s.appraised, s.woundings+len(s.Maimed), ""
	if len(s.Effects) > 0 {
		newest = s.Effects[len(s.Effects)-1].Name
	}
	// A forecast asks thousands of times a fight, and comparing whole structs would be a tenth of its time.
	if was := &a.of; was.steady && was.woundings == woundings && was.effects == len(s.Effects) && was.newest == newest &&
		was.shocked == s.Shocked && was.dead == s.Dead {
		return a
	}
	now := changes{true, woundings, len(s.Effects), newest, s.Shocked, s.Dead}
	if !a.of.steady || a.of.effects != now.effects || a.of.newest != now.newest {
		var borne strings.Builder
		for _, effect := range s.Effects {
			borne.WriteString(effect.Name + "\n")
		}
		a.plight.effects, a.hitPoints = borne.String(), s.countHitPoints()
	}
	// What follows asks for the appraisal, and finds as much of it as it needs.
	a.of, a.damage, a.plight.useless = now, s.sumWounds(), [2]uint64{}
	for at, location := range s.steady.anatomy.Locations {
		if s.IsUseless(location) {
			a.plight.useless[at/64] |= 1 << (at % 64)
		}
	}
	a.incapacity = s.judge()
	return a
}

// HasLost reports whether any location of a kind is useless.
func (s *Sheet) HasLost(kind core.Limb) bool {
	if s.steady != nil && s.Plight().useless == [2]uint64{} {
		return false
	}
	return s.findLost(kind)
}
