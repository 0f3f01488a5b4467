package sheet

import (
	"slices"
	"strings"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// cracked ends the name of the effect that counts the wear on an item's magical armor points.
const cracked = " cracked"

// magicalPoints are the armor points that spells and enchantments still add to an item.
func (s *Sheet) magicalPoints(item core.Weapon) int {
	return s.Modifiers(append(item.Kinds(), core.Parrying)...).Sum(table.ParryArmor)
}

// spare returns the wear that an item itself takes. What would break it goes to its magical armor points, while those last.
func (s *Sheet) spare(item core.Weapon, points int) int {
	over := points - (item.PointsLeft() - 1)
	if over <= 0 || item.PointsLeft() == 0 || over > s.magicalPoints(item) {
		return points
	}
	name, cracks := item.Name+cracked, over
	if old := table.First(s.Effects, func(effect table.Effect) bool { return effect.Name == name }); old != nil {
		cracks -= old.Modifiers.Sum(table.ParryArmor)
	}
	loss := table.Modifier{Aspect: table.ParryArmor, Amount: -cracks, On: []string{item.Name}}
	if err := s.Effects.Add(table.Effect{Name: name, Modifiers: table.Modifiers{loss}}); err != nil {
		return points
	}
	return points - over
}

// Crumble breaks the items that only magic, now gone, held together, and names them. It forgets the cracks of those that are mended.
func (s *Sheet) Crumble() (broken []string) {
	for _, effect := range slices.Clone(s.Effects) {
		name, isCracked := strings.CutSuffix(effect.Name, cracked)
		if !isCracked || !effect.Modifiers.Has(table.ParryArmor) {
			continue
		}
		item, _ := s.Arm(name)
		holds := item.PointsLeft() == 1
		if holds && s.magicalPoints(item) >= 0 {
			continue
		}
		s.Shed(effect.Name)
		if holds {
			item.Lost = item.ArmorPoints
			s.Rearm(item)
			broken = append(broken, name)
		}
	}
	return broken
}

// WardOn is the strongest ward of a sort that has been cast on a carried item.
func (s *Sheet) WardOn(item string, aspect table.Aspect) (ward int) {
	for _, effect := range s.Effects {
		if item != "" && effect.Magic.Source == item {
			ward = max(ward, effect.Modifiers.Sum(aspect))
		}
	}
	return ward
}
