package harm

import (
	"fmt"
	"slices"
	"strconv"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Worst names the location that most needs healing: a bleeding one, a useless one, then the deepest wound.
// It is core.General if that is the only damage, and empty if there is none.
func Worst(s *sheet.Sheet) string {
	if places := byNeed(s); len(places) > 0 {
		return places[0]
	}
	return ""
}

func byNeed(s *sheet.Sheet) []string {
	need := map[string]int{}
	for _, location := range s.Anatomy().Locations {
		need[location.Name] = s.Wounds[location.Name]
		if s.IsUseless(location) {
			need[location.Name] += sheet.MaxDamage
		}
		if slices.Contains(s.Bleeding, location.Name) {
			need[location.Name] += 2 * sheet.MaxDamage
		}
	}
	places := wounded(s)
	slices.SortStableFunc(places, func(a, b string) int { return need[b] - need[a] })
	return places
}

// Heal takes up to so many points off the damage in a location, in core.General or, with no place, in the Worst.
// Any healing there stops its bleeding, and ends shock. It does nothing for the dead, and restores no maimed limb.
func Heal(patient *table.Combatant, place string, points int) (healed int, account table.Account) {
	s, wasDown := sheet.Of(patient), patient.Down()
	if place == "" {
		place = Worst(s)
	}
	healed = mend(s, place, points)
	if healed == 0 {
		account.Figured(patient, "Nothing heals for "+patient.Name+".", "")
		return 0, account
	}
	account.Figured(patient, fmt.Sprintf("%s heals %d (%s)", patient.Name, healed, place), Left(s))
	return healed, append(account, recovered(patient, wasDown)...)
}

// HealAll heals every wound of the living.
func HealAll(patient *table.Combatant) (healed int, account table.Account) {
	s, wasDown := sheet.Of(patient), patient.Down()
	for place, points := range s.Wounds {
		healed += mend(s, place, points)
	}
	account.Figured(patient, fmt.Sprintf("%s heals %d", patient.Name, healed), Left(s))
	return healed, append(account, recovered(patient, wasDown)...)
}

// Left words the hit points that someone has.
func Left(s *sheet.Sheet) string {
	return strconv.Itoa(s.HitPoints()-s.Damage()) + " of " + strconv.Itoa(s.HitPoints()) + " hit points"
}

func mend(s *sheet.Sheet, place string, points int) (healed int) {
	healed = min(points, s.Wounds[place])
	if healed <= 0 || s.Dead {
		return 0
	}
	s.SetWound(place, s.Wounds[place]-healed)
	s.Staunched = without(s.Staunched, place)
	s.Bleeding, s.Shocked = without(s.Bleeding, place), false
	if s.Wounds[place] == 0 {
		s.Treated = without(s.Treated, place)
	}
	if s.Damage() == 0 {
		s.Rested, s.Quickened = 0, 0
	}
	return healed
}

func recovered(patient *table.Combatant, wasDown bool) (account table.Account) {
	if wasDown && !patient.Down() {
		account.Figured(patient, patient.Name+" can act again.", "")
	}
	return account
}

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
	p.Well = p.Condition == sheet.Healthy && len(s.Maimed)+s.Fatigue+len(Illnesses(s)) == 0
	if p.Well {
		return p
	}
	p.Notes = slices.Concat([]string{Left(s)}, Wounds(s), Visible(s), Illnesses(s))
	if s.Damage() > 0 && s.Dominator() == nil {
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
