package sheet

import (
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// FullMagicPoints is how many the character has after a rest.
func (s *Sheet) FullMagicPoints() int {
	return s.Characteristics[table.Power] + s.Modifiers().Sum(MagicStorage) + s.FamiliarPoints()
}

// MagicPoints is how many the character has now, with those that a Sphere holds for them.
func (s *Sheet) MagicPoints() int {
	points := s.ownPoints()
	for _, sphere := range s.spheres() {
		points += sphere.Uses
	}
	return points
}

func (s *Sheet) ownPoints() int {
	if s.PointsLeft == nil {
		return s.FullMagicPoints()
	}
	return *s.PointsLeft
}

// spheres keep magic points as their uses, so that the points go when the spell does (p. 98).
func (s *Sheet) spheres() (all []*table.Effect) {
	for at, effect := range s.Effects {
		if effect.Modifiers.Has(spells.Sphere) && len(effect.EndsOn) == 0 {
			all = append(all, &s.Effects[at])
		}
	}
	return all
}

// SpendMagicPoints takes a Sphere's first, and refuses to spend more than there are.
func (s *Sheet) SpendMagicPoints(points int) error {
	if left := s.MagicPoints(); points > left {
		return refusal.Newf("That takes %d magic points, and %s has %d.", points, s.Name, left)
	}
	for _, sphere := range s.spheres() {
		taken := min(points, sphere.Uses)
		sphere.Uses -= taken
		points -= taken
	}
	s.PointsLeft = new(s.ownPoints() - points)
	// What is only lent goes before what would stay.
	for at, effect := range s.Effects {
		if effect.Modifiers.Has(spells.Lent) {
			taken := min(points, effect.Uses)
			s.Effects[at].Uses -= taken
			points -= taken
		}
	}
	return nil
}

// GainMagicPoints adds to the character's own, without taking them above limit. It returns how many it added.
func (s *Sheet) GainMagicPoints(points, limit int) int {
	left := s.ownPoints()
	gained := max(0, min(points, limit-left))
	if gained > 0 {
		s.PointsLeft = new(left + gained)
	}
	return gained
}

// Absorb is GainMagicPoints through a Sphere, which keeps what there is no room for, up to twice its intensity (p. 98).
func (s *Sheet) Absorb(sphereName string, points int) int {
	gained := s.GainMagicPoints(points, s.FullMagicPoints())
	for _, sphere := range s.spheres() {
		if sphere.Name == sphereName {
			kept := max(0, min(points-gained, 2*sphere.Magic.Points-sphere.Uses))
			sphere.Uses += kept
			gained += kept
		}
	}
	return gained
}
