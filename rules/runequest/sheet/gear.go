package sheet

import (
	"slices"
	"strings"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// WoadEffect is borne by someone who is painted with it.
const WoadEffect = "Woad"

// WeaponIn is the weapon that a relic is. It is blank for most.
func WeaponIn(own *table.Homebrew, relic Relic) (weapon core.Weapon) {
	if parsed, err := core.ParseWeapon(own, relic.Weapon); err == nil {
		return parsed
	}
	return weapon
}

// wield puts the weapon that a relic is among the character's own.
func (s *Sheet) wield(relic Relic) {
	if relic.Weapon == "" || len(s.Weapons) >= table.MaxListed {
		return
	}
	weapon := WeaponIn(s.Homebrew, relic)
	if _, carried := s.Arm(weapon.Name); !carried && weapon.Name != "" {
		s.Weapons = append(slices.Clip(s.Weapons), weapon.Line(s.Homebrew))
	}
}

// Unwield takes the weapon that a relic is off the sheet, and returns its line as it now is. That is empty if it has gone already.
func (s *Sheet) Unwield(relic Relic) (line string) {
	weapon, carried := s.Arm(WeaponIn(s.Homebrew, relic).Name)
	if relic.Weapon == "" || !carried {
		return ""
	}
	s.Weapons = table.Filter(s.Weapons, func(other string) bool {
		return WeaponIn(s.Homebrew, Relic{Weapon: other}).Name != weapon.Name
	})
	return weapon.Line(s.Homebrew)
}

// PassSpells moves the spells on a weapon to its new wielder. One that takes its caster's concentration stays with them.
func (s *Sheet) PassSpells(to *Sheet, line string) {
	weapon := WeaponIn(s.Homebrew, Relic{Weapon: line}).Name
	if _, kept := s.Arm(weapon); kept || weapon == "" {
		return
	}
	s.Effects.Remove(func(effect table.Effect) bool {
		isOnIt := effect.Magic.Spell != "" && effect.Magic.Source == weapon && !slices.Contains(effect.EndsOn, core.Distracted)
		return isOnIt && to.Effects.Add(effect) == nil
	})
}

// Stuff lists what the character's relics say that a weapon or a piece of armor with these tags is made of.
func (s *Sheet) Stuff(tags ...string) (all table.Modifiers) {
	for at := range s.Relics {
		for _, modifier := range s.Relics[at].Modifiers {
			if len(modifier.On) > 0 && modifier.Bears(tags) {
				all = append(all, modifier)
			}
		}
	}
	return all
}

// ironCarried is the ENC of unenchanted iron: what the sheet says, or that of its iron weapons and armor if that is more.
func (s *Sheet) ironCarried() int {
	carried := 0
	for _, line := range s.Weapons {
		if !strings.Contains(line, "ron") {
			continue
		}
		weapon := WeaponIn(s.Homebrew, Relic{Weapon: line})
		if weapon.Is("iron") && !weapon.Is(core.Enchanted) && !s.IsEnchanted(weapon.Name) {
			carried += weapon.ENC
		}
	}
	return max(s.Iron, carried+s.ironWorn())
}

func (s *Sheet) ironWorn() (enc int) {
	if !strings.Contains(s.Armor.String(), "Iron") || s.IsEnchanted(core.AllArmor) {
		return 0
	}
	for _, piece := range s.Armor.Pieces(s.Homebrew) {
		if piece.Iron && !s.IsEnchanted(piece.Name) {
			enc += piece.ENC
		}
	}
	return enc
}

// Doff takes off the suit or the piece that a relic enchants, and reports whether that was worn.
func (s *Sheet) Doff(relic Relic) bool {
	piece, listed := core.PieceNamed(s.Homebrew, relic.Object)
	worn := s.Armor.String()
	if listed {
		s.Armor = s.Armor.Without(piece)
	}
	return s.Armor.String() != worn
}

// don puts on the armor that comes with a relic.
func (s *Sheet) don(relic Relic) {
	if piece, listed := core.PieceNamed(s.Homebrew, relic.Object); listed && relic.WithArmor {
		s.Armor = s.Armor.Without(piece).With(piece)
	}
}

// isFettered reports a slave collar together with slave bracelets.
func (s *Sheet) isFettered() bool {
	collar, bracelets := false, false
	for at := range s.Relics {
		if relic := &s.Relics[at]; relic.Kind == Worn {
			collar = collar || table.Effects{{Modifiers: relic.Modifiers}}.Bearing(spells.Fueling).Has(table.Forbid)
			bracelets = bracelets || relic.Modifiers.Has(spells.ResistanceCap)
		}
	}
	return collar && bracelets
}

// SmotherWoad ends the Woad of someone who has put on armor, and reports whether there was any.
func (s *Sheet) SmotherWoad() bool {
	return len(s.Effects) > 0 && s.Bears(WoadEffect) && s.WearsArmor() && len(s.Effects.RemoveNamed(WoadEffect)) > 0
}

// WearsArmor is false of armor that is written as 0 points.
func (s *Sheet) WearsArmor() bool {
	isCovered := func(location core.Location) bool { return s.Armor.Points(s.Homebrew, location) > 0 }
	return len(s.Armor.Pieces(s.Homebrew)) > 0 || slices.ContainsFunc(s.Anatomy().Locations, isCovered)
}
