package sheet

import "lawspeaker/rules/table"

// Healthy is the Condition of someone unhurt.
const Healthy = "healthy"

// Condition is the character's health in a word.
func (s *Sheet) Condition() string {
	switch incapacity := s.Incapacity(); {
	case incapacity != "":
		return incapacity
	case s.Damage() > 0:
		return "wounded"
	default:
		return Healthy
	}
}

// Vitals implements table.Hale.
func (s *Sheet) Vitals() table.Vitals {
	locations := map[string]int{}
	for _, location := range s.Anatomy().Locations {
		locations[location.Name] = s.HitPointsIn(location) - s.Wounds[location.Name]
	}
	return table.Vitals{Condition: s.Condition(), MagicPoints: s.MagicPoints(), HitPoints: s.HitPoints(), Left: s.HitPoints() - s.Damage(), Locations: locations}
}
