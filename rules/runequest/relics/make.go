package relics

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/casting"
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
		relic.Object = w.Item
		if armor, location := armorAt(s, w.Item); location != "" {
			relic.Name, relic.Object, relic.Location = "Armoring of "+armor+" "+location, armor, location
		}
		if old := s.Relic(relic.Name); old != nil && old.Power >= relic.Power {
			account.Figured(who, "The earlier armoring is at least as good.", fmt.Sprintf("%dd4: %d", w.Power, relic.Power))
			return account, nil
		}
		s.Part(relic.Name)
		if w.Area {
			account.Say("Whoever steps in or out: /item use item:%s and a target.", relic.Name)
		} else if !TakesArmoring(s, w.Item) {
			account.AskGM("%s is no weapon, armor or hit location, so keep its %d more armor points in mind.", w.Item, relic.Power)
		}
	case Binding:
		if w.Refines(s) {
			relic = refine(s, w)
			break
		}
		relic.Kind, relic.Attuned, relic.Capacity = sheet.SpiritTrap, w.Share, spiritPerPower*w.Power
		relic.Cult = w.Cult
		relic.Note = fmt.Sprintf("holds a spirit of %dd6 POW", 3*w.Power) +
			prose.If(w.Release, ", "+releases) + prose.If(w.Sight, ", "+sees)
	case Metal:
		stock, _ := Shelf.Get(s.Homebrew, "Enchanted "+w.Subject)
		relic.Name, relic.Kind = "Enchanted "+w.Subject+" "+w.Item, sheet.RuneMetal
		stock.forge(s, &relic, w.Item)
		relic.Note = fmt.Sprintf("up to %d ENC", encPerPower*w.Power)
	case Restriction:
		relic = *s.Relic(w.Item)
		s.Part(relic.Name)
	default:
		relic, err = inscribe(s, w)
		if err != nil {
			return nil, err
		}
	}
	relic.Name = fmt.Sprintf("%.60s", relic.Name)
	kept, err := w.Bestow(s, relic)
	account.Figured(who, "", kept.String())
	account.Add(kept.AskOfGroups(s.Homebrew))
	casting.Prime(who, kept)
	if w.Trigger != "" && !casting.SeesTrigger(who, *kept) {
		account.AskGM("Only you can tell when that trigger is met. Then cast its spell with:%s, trigger.", kept.Name)
	}
	if w.Area {
		account.AskGM("It works on, or for, whoever is within %d m of its runes.", kept.Radius)
	}
	return account, err
}

// refine takes a binding from its owner, and returns it with the work's sharing or sight.
func refine(s *sheet.Sheet, w Work) sheet.Relic {
	trap := *s.Relic(w.Item)
	s.Part(trap.Name)
	trap.Attuned = trap.Attuned || w.Share
	if w.Sight && !strings.Contains(trap.Note, sees) {
		trap.Note = strings.Join(prose.Given(trap.Note, sees), ", ")
	}
	return trap
}

// inscribe moves a spell from its caster, or their fetch, into a matrix, which may hold others already.
func inscribe(s *sheet.Sheet, w Work) (relic sheet.Relic, err error) {
	relic = sheet.Relic{Name: w.Item, Kind: sheet.Matrix}
	if old := s.Relic(w.Item); old != nil && old.Kind == sheet.Matrix {
		relic = *old
		s.Part(relic.Name)
	}
	if relic.Merged && relic.Holdings(w.Spell.Kind).Of(w.Spell.Name) == nil {
		relic.Unmerged = append(slices.Clip(relic.Unmerged), w.Spell.Name)
	}
	if spirit := w.captive(s); spirit != nil {
		name := spirit.Name
		s.Spirits = slices.DeleteFunc(s.Spirits, func(other sheet.Spirit) bool { return other.Name == name })
		err = relic.Battle.Add(sheet.Holding{Name: w.Spell.Name, Points: w.Power})
		return relic, err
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
	if w.Merged {
		relic.Unmerged = nil
	}
	relic.Users, relic.Limits = sheet.Narrowed(relic.Users, w.Users), append(slices.Clip(relic.Limits), w.limitsOn(relic)...)
	relic.Spared, relic.Link, relic.Merged = append(relic.Spared, w.Spared...), cmp.Or(relic.Link, w.Link), relic.Merged || w.Merged
	return s.Keep(relic)
}
