package sheet

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/runequest/core"
)

// Reshape gives the body another table of hit locations, or with none its species' own, and moves each wound to its like.
// Armor that is written for a location which the new body lacks prevents that.
func (s *Sheet) Reshape(shape string) (done bool) {
	old, was := s.Anatomy(), s.Shape
	s.Shape = shape
	body := s.Anatomy()
	if _, err := core.ParseArmor(s.Homebrew, s.Armor.String(), body); err != nil || s.cache != nil {
		s.Shape = was
		return false
	}
	moved := map[string]string{}
	for _, location := range old.Locations {
		moved[location.Name] = counterpart(location, body)
	}
	wounds := s.Wounds
	s.Wounds = nil
	for place, points := range wounds {
		place = cmp.Or(moved[place], core.General)
		s.SetWound(place, s.Wounds[place]+points)
	}
	for _, places := range []*[]string{&s.Maimed, &s.Bleeding, &s.Treated, &s.Staunched} {
		var kept []string
		for _, place := range *places {
			if like := moved[place]; like != "" && !slices.Contains(kept, like) {
				kept = append(kept, like)
			}
		}
		*places = kept
	}
	return true
}

// counterpart is the location of another body that has the same name, or else the same kind and side. It is empty if none has.
func counterpart(location core.Location, body core.Anatomy) string {
	if slices.Contains(body.Names(), location.Name) {
		return location.Name
	}
	for _, other := range body.Locations {
		if limbOf(other) == limbOf(location) && strings.HasPrefix(other.Name, "left") == strings.HasPrefix(location.Name, "left") {
			return other.Name
		}
	}
	return ""
}

// limbOf takes a foreleg or a wing for an arm.
func limbOf(location core.Location) core.Limb {
	if strings.Contains(location.Name, "foreleg") || location.Kind == core.Wing {
		return core.Arm
	}
	return location.Kind
}
