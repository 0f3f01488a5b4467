package market

import (
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
)

// What a belonging equips is one of these, and a line of the sheet.
const (
	weaponWord = "weapon "
	armorWord  = "armor "
)

type armory struct{}

// Arms leaves out natural weapons, and armor that is given only in points.
func (armory) Arms(of table.Sheet) (arms wealth.Goods) {
	s := of.(*sheet.Sheet)
	for _, line := range s.Weapons {
		if weapon, err := core.ParseWeapon(s.Homebrew, line); err == nil && !weapon.Is(core.Natural) {
			arms = append(arms, wealth.Good{Name: weapon.Name, Equips: weaponWord + line})
		}
	}
	for _, piece := range s.Armor.Pieces(s.Homebrew) {
		arms = append(arms, wealth.Good{Name: piece.Name, Equips: armorWord + piece.Name})
	}
	return arms
}

// Improves is true of a weapon that the sheet lacks or has damaged worse, and of armor that adds to some location.
func (armory) Improves(of table.Sheet, good wealth.Good) bool {
	s := of.(*sheet.Sheet)
	if line, isWeapon := strings.CutPrefix(good.Equips, weaponWord); isWeapon {
		weapon, err := core.ParseWeapon(s.Homebrew, line)
		held, has := s.Arm(weapon.Name)
		return err == nil && len(s.Weapons) < table.MaxListed && (!has || held.Lost > weapon.Lost)
	}
	piece, listed := core.PieceNamed(s.Homebrew, strings.TrimPrefix(good.Equips, armorWord))
	return listed && slices.ContainsFunc(s.Anatomy().Locations, func(location core.Location) bool {
		return piece.IsOn(location) && piece.Points > s.Worn(location)
	})
}

// Equip displaces a weapon of the same name, and any armor that the new piece covers wholly.
func (a armory) Equip(of table.Sheet, good wealth.Good) (displaced wealth.Goods, err error) {
	s := of.(*sheet.Sheet)
	if line, isWeapon := strings.CutPrefix(good.Equips, weaponWord); isWeapon {
		weapon, err := core.ParseWeapon(s.Homebrew, line)
		if err != nil {
			return nil, err
		}
		displaced = a.displace(s, func(arm wealth.Good) bool { return names.Same(arm.Name, weapon.Name) })
		return displaced, table.Set(s, "Weapons", strings.Join(append(s.Weapons, line), ", "))
	}
	piece, listed := core.PieceNamed(s.Homebrew, strings.TrimPrefix(good.Equips, armorWord))
	if !listed {
		return nil, refusal.Newf("%s is no weapon or armor.", good.Name)
	}
	displaced = a.displace(s, func(arm wealth.Good) bool {
		old, isArmor := core.PieceNamed(s.Homebrew, arm.Name)
		staysBare := func(at core.Location) bool { return old.IsOn(at) && !piece.IsOn(at) }
		return isArmor && !slices.ContainsFunc(s.Anatomy().Locations, staysBare)
	})
	return displaced, table.Set(s, "Armor", s.Armor.With(piece).String())
}

func (a armory) displace(s *sheet.Sheet, inTheWay func(wealth.Good) bool) wealth.Goods {
	displaced := table.Filter(a.Arms(s), inTheWay)
	for _, arm := range displaced {
		a.Unequip(s, arm)
	}
	return displaced
}

func (armory) Unequip(of table.Sheet, good wealth.Good) {
	s := of.(*sheet.Sheet)
	if line, isWeapon := strings.CutPrefix(good.Equips, weaponWord); isWeapon {
		s.Weapons = slices.DeleteFunc(s.Weapons, func(held string) bool { return held == line })
		return
	}
	s.Armor = s.Armor.Without(core.Piece{Name: strings.TrimPrefix(good.Equips, armorWord)})
}

func passSpells(from, to table.Sheet, good wealth.Good) {
	if line, isWeapon := strings.CutPrefix(good.Equips, weaponWord); isWeapon {
		from.(*sheet.Sheet).PassSpells(to.(*sheet.Sheet), line)
	}
}

// Own makes the arms on a sheet its belongings, as if they had been bought.
func Own(s *sheet.Sheet) error {
	wares := shop(s.Homebrew)
	for _, arm := range (armory{}).Arms(s) {
		if ware := wares.Named(arm.Name); ware != nil && ware.Price > 0 {
			good := Rules.Bought(*ware, 1)
			good.InUse = true
			if err := s.Goods.Add(good); err != nil {
				return err
			}
		}
	}
	return nil
}
