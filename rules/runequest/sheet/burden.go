package sheet

import (
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// Exhausted is the most levels of fatigue that leave someone able to act.
const Exhausted = 3

// swimmingTimes is how many times over ENC comes off Swim.
const swimmingTimes = 5

// A load is the ENC that someone carries, how much of it clanks, and how much floats.
type load struct{ total, metal, afloat int }

func (l *load) add(enc int, clanks bool, stuff table.Modifiers) {
	enc = core.Nearest(enc*max(0, core.Percentile+stuff.Sum(core.OnWeight)), core.Percentile)
	l.total += enc
	if clanks && !stuff.Has(core.Muffled) {
		l.metal += enc
	}
	if stuff.Has(core.Buoyant) {
		l.afloat += enc
	}
}

func (s *Sheet) load() (carried load) {
	if s.cache != nil {
		return s.cache.load
	}
	for _, weapon := range s.Arms() {
		carried.add(weapon.ENC, false, s.Stuff(weapon.Name))
	}
	for _, piece := range s.Armor.Pieces(s.Homebrew) {
		carried.add(piece.ENC, piece.Metal, s.Stuff(piece.Name, core.AllArmor))
	}
	return carried
}

// Encumbrance is the ENC of the character's weapons and armor.
func (s *Sheet) Encumbrance() int { return s.load().total }

// Tires is false for a creature without Strength or Constitution. A sheet of no species is a person's, however little is filled in.
func (s *Sheet) Tires() bool {
	return (s.Species == "" || (s.Has(table.Strength) && s.Has(table.Constitution))) && len(s.Effects.BearingOn(core.Tireless)) == 0
}

// SetFatigue writes the levels of it that are lost.
func (s *Sheet) SetFatigue(levels int) {
	s.Fatigue = min(max(levels, 0), table.MaxLevel)
	if s.cache != nil {
		s.woundings++
	}
}

// Burden is what fatigue and encumbrance take off a skill or a casting.
func (s *Sheet) Burden(skill string) (terms table.Modifiers) {
	if s.Fatigue > 0 && !s.Modifiers().Has(core.Unshakable) {
		terms = terms.With(table.OnSkill, "fatigue", core.Read(s.Homebrew, core.FatiguePenalty, s.Fatigue).Value)
	}
	carried, hindrance := s.load(), 0
	switch skill {
	case "Dodge":
		hindrance = carried.total
	case "Swim":
		hindrance = swimmingTimes * (carried.total - carried.afloat)
	case "Sneak":
		hindrance = carried.metal
	}
	if carried.total > 0 && s.Has(table.Strength) && s.Has(table.Constitution) {
		hindrance += max(0, carried.total-s.Characteristic(table.Strength)-s.Characteristic(table.Constitution))
	}
	return terms.With(table.OnSkill, "ENC", -hindrance)
}
