package relics

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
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
		relic.Kind, relic.Attuned, relic.Note = sheet.SpiritTrap, w.Share, fmt.Sprintf("holds a spirit of %dd6 POW", 3*w.Power)
		relic.Capacity = spiritPerPower * w.Power
		for at, has := range []bool{w.Release, w.Sight} {
			if has {
				relic.Note += []string{", can release it", ", lets it see"}[at]
			}
		}
	case Metal:
		stock, _ := Shelf.Get(s.Homebrew, "Enchanted "+w.Subject)
		relic.Name, relic.Kind, relic.Modifiers = "Enchanted "+w.Subject+" "+w.Item, sheet.RuneMetal, stock.metal(s, w.Item)
		relic.Note = fmt.Sprintf("up to %d ENC", encPerPower*w.Power)
	default:
		if relic, err = inscribe(s, w); err != nil {
			return nil, err
		}
	}
	relic.Name = fmt.Sprintf("%.60s", relic.Name)
	w.impose(&relic, s.Name)
	kept, err := s.Keep(relic)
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
	own, holder := holdingsOf(s, w.Spell), &relic.Battle
	held := *own.Of(w.Spell.Name)
	held.Points, held.Spent, held.Marks = w.Power, 0, slices.DeleteFunc(slices.Clone(held.Marks), func(mark string) bool { return mark != sheet.OneUse })
	if w.Spell.Kind == spells.Divine.Kind {
		holder, relic.Cult, held.Cult = &relic.Divine, s.CultOf(held), ""
	}
	own.Spend(w.Spell.Name, w.Power, true)
	return relic, holder.Add(held)
}

// impose adds conditions. None that a relic has is ever lifted or widened.
func (w Work) impose(relic *sheet.Relic, maker string) {
	if w.Mine {
		relic.Maker = cmp.Or(relic.Maker, maker)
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
}
