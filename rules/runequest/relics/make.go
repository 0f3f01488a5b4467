package relics

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// spiritPerPower is the most that 3d6 POW can be.
const spiritPerPower = 18

// Make gives an enchanter the item of a ritual that has succeeded and been paid for.
func Make(who *table.Combatant, w Work, source dice.Source) (account table.Account, err error) {
	s := sheet.Of(who)
	relic := sheet.Relic{Name: w.Item}
	switch w.Sort {
	case Armoring:
		relic.Power, _ = table.Sum(fmt.Sprint(w.Power, "d4"), source)
		relic.Name, relic.Kind, relic.Modifiers = "Armoring of "+w.Item, sheet.Armoring, armoring(s, w.Item, relic.Power)
		if old := s.Relic(relic.Name); old != nil && old.Power >= relic.Power {
			account.Figured(who, "The earlier armoring is at least as good.", fmt.Sprintf("%dd4: %d", w.Power, relic.Power))
			return account, nil
		}
		s.Part(relic.Name)
	case Binding:
		relic.Kind, relic.Attuned, relic.Capacity = sheet.SpiritTrap, w.Share, spiritPerPower*w.Power
		relic.Note = fmt.Sprintf("holds a spirit of %dd6 POW", 3*w.Power) +
			prose.If(w.Release, ", can release it") + prose.If(w.Sight, ", lets it see")
	case Metal:
		stock, _ := Shelf.Get(s.Homebrew, "Enchanted "+w.Subject)
		relic.Name, relic.Kind, relic.Modifiers = "Enchanted "+w.Subject+" "+w.Item, sheet.RuneMetal, stock.metal(s, w.Item)
		relic.Note = fmt.Sprintf("up to %d ENC", encPerPower*w.Power)
	default:
		relic, err = inscribe(s, w)
		if err != nil {
			return nil, err
		}
	}
	relic.Name = fmt.Sprintf("%.60s", relic.Name)
	kept, err := w.Bestow(s, relic)
	account.Figured(who, "", kept.String())
	return account, err
}

// inscribe moves a spell from its caster into a matrix, which may hold others already.
func inscribe(s *sheet.Sheet, w Work) (relic sheet.Relic, err error) {
	relic = sheet.Relic{Name: w.Item, Kind: sheet.Matrix}
	if old := s.Relic(w.Item); old != nil && old.Kind == sheet.Matrix {
		relic = *old
		s.Part(relic.Name)
	}
	own := s.Holdings(w.Spell.Kind)
	held := *own.Of(w.Spell.Name)
	held.Points, held.Spent = w.Power, 0
	held.Marks = slices.DeleteFunc(slices.Clone(held.Marks), func(mark string) bool { return mark != sheet.OneUse })
	if w.Spell.Kind == spells.Divine.Kind {
		relic.Cult, held.Cult = s.CultOf(held), ""
	}
	own.Spend(w.Spell.Name, w.Power, true)
	err = relic.Holdings(w.Spell.Kind).Add(held)
	return relic, err
}

// Bestow gives an enchanter a relic, under the work's conditions. None that the relic has already is lifted or widened.
func (w Work) Bestow(s *sheet.Sheet, relic sheet.Relic) (*sheet.Relic, error) {
	if w.Mine {
		relic.Maker = cmp.Or(relic.Maker, s.Name)
	}
	if w.Area {
		relic.Radius = cmp.Or(relic.Radius, w.Cost()-1)
	}
	if w.Trigger != "" && relic.Trigger == "" {
		relic.Trigger, relic.Force = w.Trigger, w.Force
	}
	if len(relic.Users) == 0 {
		relic.Users = w.Users
	}
	relic.Spared, relic.Link, relic.Merged = append(relic.Spared, w.Spared...), cmp.Or(relic.Link, w.Link), relic.Merged || w.Merged
	return s.Keep(relic)
}

func weaponNamed(s *sheet.Sheet, object string) *core.Weapon {
	return table.First(s.Arms(), func(weapon core.Weapon) bool { return names.Same(weapon.Name, object) })
}

// armoring is for a weapon on the sheet or a location. The points of any other object are the table's to keep.
func armoring(s *sheet.Sheet, object string, points int) table.Modifiers {
	if weapon := weaponNamed(s, object); weapon != nil {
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
	if weapon := weaponNamed(bearer, object); weapon != nil {
		add(table.ParryArmor, core.Nearest(weapon.ArmorPoints*s.Hardening, core.Percentile), weapon.Name)
		add(table.OnDamage, s.Crushing, weapon.Name+"+blunt")
		for _, victim := range s.Bane {
			add(core.Bane, 1, weapon.Name+"+"+victim)
		}
	} else if names.Fold(object) == "armor" {
		for _, location := range bearer.Anatomy().Locations {
			add(table.OnArmor, core.Nearest(bearer.Worn(location)*s.Hardening, core.Percentile), location.Name)
		}
	}
	return all
}
