package sheet

import (
	"slices"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// Prayers counts the points of a deity's Prayer that are ready, those in prayer sticks too.
func (s *Sheet) Prayers(deity string) int {
	points := len(s.ReadyFrom(deity, spells.Prayer))
	for _, item := range s.Items {
		if names.Same(item.Deity, deity) {
			points += item.Prayer
		}
	}
	return points
}

// AffordPrayer refuses more points than the character has in Prayers.
func (s *Sheet) AffordPrayer(deity string, points int) error {
	if ready := s.Prayers(deity); ready < points {
		return refusal.Newf("That takes %d Prayer to %s, and %s has %d ready.", points, deity, s.Name, ready)
	}
	return nil
}

// SpendPrayer uses up so many points of Prayers: spells first, since they can be regained.
func (s *Sheet) SpendPrayer(deity string, points int) error {
	if err := s.AffordPrayer(deity, points); err != nil {
		return err
	}
	for range points {
		if ready := s.ReadyFrom(deity, spells.Prayer); len(ready) > 0 {
			s.Spend(ready[0])
			continue
		}
		at := slices.IndexFunc(s.Items, func(item Item) bool { return item.Prayer > 0 && names.Same(item.Deity, deity) })
		s.Items[at].Prayer--
		if s.Items[at].Prayer == 0 {
			s.TakeItem(at)
		}
	}
	return nil
}
