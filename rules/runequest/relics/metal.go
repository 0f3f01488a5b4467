package relics

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func weaponNamed(s *sheet.Sheet, object string) (core.Weapon, bool) {
	at := slices.IndexFunc(s.Arms(), func(weapon core.Weapon) bool { return names.Same(weapon.Name, object) })
	if at < 0 {
		return core.Weapon{}, false
	}
	return s.Arms()[at], true
}

// armoring is for a weapon on the sheet or a location. The points of any other object are the table's to keep.
func armoring(s *sheet.Sheet, object string, points int) table.Modifiers {
	if weapon, has := weaponNamed(s, object); has {
		return table.Modifiers{{Aspect: table.ParryArmor, Amount: points, On: []string{weapon.Name}}}
	}
	if location, has := names.Exact(object, s.Anatomy().Names()); has {
		return table.Modifiers{{Aspect: table.OnArmor, Amount: points, On: []string{location}}}
	}
	return nil
}

// metal is for a weapon on the sheet, or for "armor".
func (s Stock) metal(bearer *sheet.Sheet, object string) (all table.Modifiers) {
	add := func(aspect table.Aspect, amount int, on string) {
		if amount > 0 {
			all = append(all, table.Modifier{Aspect: aspect, Amount: amount, On: []string{on}})
		}
	}
	if weapon, has := weaponNamed(bearer, object); has {
		add(table.ParryArmor, core.Nearest(weapon.ArmorPoints*s.Hardening, core.Percentile), weapon.Name)
		add(table.OnDamage, s.Crushing, weapon.Name+"+blunt")
		for _, victim := range s.Bane {
			add(core.Bane, 1, weapon.Name+"+"+victim)
		}
	} else if names.Fold(object) == "armor" {
		for _, location := range bearer.Anatomy().Locations {
			add(table.OnArmor, core.Nearest(bearer.Armor.On(location)*s.Hardening, core.Percentile), location.Name)
		}
	}
	return all
}
