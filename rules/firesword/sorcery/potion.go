package sorcery

import (
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// aidOf is the spell that a potion holds, and what it gives.
func aidOf() (string, spells.Gift) {
	aid, _ := spells.Shelf.Get(nil, "Aid")
	return aid.Name, *aid.Gift
}

// Brew makes a potion of magic points in a day: an Enchant roll, and then Aid of some intensity (p. 11).
func Brew(r *sheet.Rite, who *table.Combatant, intensity int) (made bool, err error) {
	s := sheet.Of(who)
	aid, gift := aidOf()
	ability, err := knownSkill(s, aid)
	if err != nil {
		return false, err
	}
	quote, err := priceFor(who, ability, Order{Intensity: intensity})
	if err != nil {
		return false, err
	}
	if quote.Cost == s.MagicPoints() {
		return false, refusal.Newf("The Aid takes all of %s's magic points, and leaves none to pour in.", who.Name)
	}
	made, err = ritual.Prepare(r, who)
	if made {
		_, made, err = work(r, who, ability, quote)
	}
	if !made || err != nil {
		r.Conclude("%s spoils the potion.", who.Name)
		return false, err
	}
	points := min(intensity*gift.Each, s.MagicPoints())
	if err := s.SpendMagicPoints(points); err != nil {
		return false, err
	}
	r.Figured(who, "", MagicPoints(points)+" poured in, "+pointsLeft(s))
	r.Conclude("%s brews a potion of %s.", who.Name, MagicPoints(points))
	return true, s.AddItem(sheet.Item{Name: "Potion", MagicPoints: points})
}

// Drink uses up a potion. As with Aid, nobody ends up with more than twice their Power (p. 88).
func Drink(r *sheet.Rite, who *table.Combatant, at int) error {
	s := sheet.Of(who)
	if err := ritual.Able(who); err != nil {
		return err
	}
	switch item := s.Items[at]; {
	case item.Prayer > 0:
		return refusal.Newf("A prayer stick burns by itself when Prayer runs out, as in /magic pray.")
	case item.MagicPoints == 0:
		return refusal.Newf("%s works for as long as it is kept.", item.Name)
	}
	_, gift := aidOf()
	gained := s.GainMagicPoints(s.Items[at].MagicPoints, max(s.FullMagicPoints(), gift.Ceiling*s.Characteristics[table.Power]))
	if gained == 0 {
		return refusal.Newf("%s can hold no more magic points.", who.Name)
	}
	r.Conclude("%s drinks %s.", who.Name, s.TakeItems(at, 1).Name)
	r.Figured(who, "", MagicPoints(gained)+" gained, "+pointsLeft(s))
	return nil
}
