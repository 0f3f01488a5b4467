package harm

import (
	"fmt"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Prognosis is how a character's health stands.
func Prognosis(who *table.Combatant) table.Prognosis {
	s := sheet.Of(who)
	p := table.Prognosis{Condition: s.Condition(), Dying: len(s.Bleeding) > 0 && !s.Dead, Dead: s.Dead}
	switch {
	case s.Dead:
		p.Urgency = -1
		return p
	case p.Dying:
		p.Urgency = 2
	case who.Down():
		p.Urgency = 1
	}
	p.Well = p.Condition == sheet.Healthy && len(s.Maimed)+s.Fatigue == 0
	if p.Well {
		return p
	}
	p.Notes = slices.Concat([]string{Left(s)}, Wounds(s), Visible(s))
	if s.Damage() > 0 {
		p.Notes = append(p.Notes, "heals in "+(table.Week-s.Rested).Span())
	}
	return p
}

// Wounds words the damage in each place.
func Wounds(s *sheet.Sheet) []string {
	return prose.Each(wounded(s), func(place string) string { return fmt.Sprintf("%s −%d", place, s.Wounds[place]) })
}

// Visible lists what anyone can see of someone's wounds.
func Visible(s *sheet.Sheet) (signs []string) {
	for _, location := range s.Anatomy().Locations {
		if slices.Contains(s.Maimed, location.Name) {
			signs = append(signs, location.Name+" maimed")
		} else if s.IsUseless(location) {
			signs = append(signs, location.Name+" useless")
		}
	}
	if len(s.Bleeding) > 0 {
		signs = append(signs, "bleeding")
	}
	if s.Fatigue > 0 {
		signs = append(signs, fatigueName(s.Fatigue))
	}
	return signs
}
