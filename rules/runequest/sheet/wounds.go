package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// MaxDamage is the most that a sheet records in one place.
const MaxDamage = 100_000

var woundEntry = regexp.MustCompile(`^(.*?)[\s:=]*(\d*)$`)

func (s *Sheet) healthFields() []table.Field {
	var wounds []string
	for _, place := range slices.Sorted(maps.Keys(s.Wounds)) {
		wounds = append(wounds, fmt.Sprint(place, " ", s.Wounds[place]))
	}
	return []table.Field{
		s.hitPointsField(),
		countField("Fatigue", &s.Fatigue),
		{Name: "Wounds", Value: strings.Join(wounds, ", "), Guard: table.SetByGM, List: true, Claims: s.isByLocation, Set: s.setWounds},
		s.locationsField("Maimed", &s.Maimed),
		s.locationsField("Bleeding", &s.Bleeding),
		table.FlagField("Dead", &s.Dead, table.SetByGM),
	}
}

// hitPointsField refuses 0, which would stand for those that the characteristics give.
func (s *Sheet) hitPointsField() table.Field {
	field := countField("Hit Points", &s.GivenHitPoints)
	set := field.Set
	field.Implied = s.HitPoints
	field.Set = func(value string) error {
		if err := set(value); err != nil || s.GivenHitPoints > 0 || table.IsBlank(value) {
			return err
		}
		return refusal.Newf("Hit Points are those of someone unhurt, and at least 1. Damage goes under wounds, as in wounds general 3.")
	}
	return field
}

func (s *Sheet) setWounds(value string) error {
	s.Wounds = nil
	if strings.EqualFold(value, table.None) {
		return nil
	}
	for _, entry := range names.Split(value) {
		found := woundEntry.FindStringSubmatch(names.Spaced(entry))
		place, err := s.PlaceNamed(cmp.Or(found[1], core.General))
		if err != nil {
			return err
		}
		points, err := table.ParseNumber("The damage in \""+place+"\"", found[2], MaxDamage)
		if err != nil || strings.HasSuffix(found[1], "-") {
			return refusal.Newf("A wound is a location and up to %d points, as in \"left leg 3, general 2\"; not \"%.30s\".",
				MaxDamage, entry)
		}
		s.SetWound(place, points)
	}
	return nil
}

// PlaceNamed returns the name of the location that query means, or core.General.
func (s *Sheet) PlaceNamed(query string) (string, error) {
	return names.Match("location", query, append(s.Anatomy().Names(), core.General))
}

// SetWound writes the damage in a location, or in core.General.
func (s *Sheet) SetWound(place string, points int) {
	if s.cache != nil {
		s.woundings++
	}
	if s.Wounds == nil {
		s.Wounds = map[string]int{}
	}
	s.Wounds[place] = min(points, MaxDamage)
	if points <= 0 {
		delete(s.Wounds, place)
	}
	if len(s.Wounds) == 0 {
		s.Wounds = nil
	}
}

func (s *Sheet) locationsField(name string, list *[]string) table.Field {
	return table.Field{Name: name, Value: strings.Join(*list, ", "), Guard: table.SetByGM, List: true, Set: func(value string) error {
		*list = nil
		if strings.EqualFold(value, table.None) {
			return nil
		}
		for _, entry := range names.Split(value) {
			location, err := s.Anatomy().Match(entry)
			if err != nil {
				return err
			}
			if !slices.Contains(*list, location.Name) {
				*list = append(*list, location.Name)
			}
		}
		return nil
	}}
}

func (s *Sheet) checkHealth() error {
	if s.Rested < 0 || s.Rested >= table.Week {
		return refusal.Newf("rested must be less than a week, in minutes.")
	}
	s.Quickened = min(max(s.Quickened, 0), table.MaxLevel*int(s.Rested))
	treated := s.locationsField("Treated", &s.Treated)
	staunched := s.locationsField("Staunched", &s.Staunched)
	if err := treated.Set(treated.Value); err != nil {
		return err
	}
	return staunched.Set(staunched.Value)
}

func (s *Sheet) healthSections() []table.Section {
	if s.HitPoints() == 0 {
		return nil
	}
	lines := []string{fmt.Sprintf("%d of %d", s.HitPoints()-s.Damage(), s.HitPoints())}
	for _, location := range slices.Backward(s.Anatomy().Locations) {
		whole := s.HitPointsIn(location)
		line := fmt.Sprintf("%s %d/%d", location.Name, whole-s.Wounds[location.Name], whole)
		if armor := s.Protection(location).Sum(table.OnArmor); armor > 0 {
			line += fmt.Sprintf(" (armor %d)", armor)
		}
		lines = append(lines, line)
	}
	return []table.Section{{Title: "Hit Points", Lines: lines}}
}
