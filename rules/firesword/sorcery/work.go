package sorcery

import (
	"cmp"

	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Paid is what a casting costs that turned out so: 1 for a plain failure, and otherwise all.
func (q Quote) Paid(level table.Level) int {
	if level == table.Failure {
		return min(1, q.Cost)
	}
	return q.Cost
}

// priceFor quotes an order that a character can pay for now.
func priceFor(who *table.Combatant, ability table.Ability, order Order) (Quote, error) {
	attempt := table.Attempt{Ability: ability}
	quote, err := Price(order, attempt.Begin().Effective)
	if err = cmp.Or(ritual.Undisturbed(who), err, CheckCeremony(who, order.Ceremony)); err != nil {
		return quote, err
	}
	if has := sheet.Of(who).MagicPoints(); quote.Cost > has {
		return quote, refusal.Newf("That is %s, and %s has %d.", quote, who.Name, has)
	}
	return quote, nil
}

// work makes the casting that ends a rite, after any ceremony, and pays for it.
func work(r *sheet.Rite, who *table.Combatant, ability table.Ability, quote Quote) (succeeded bool, err error) {
	vigil, held, err := Ceremony(who, quote.Order.Ceremony, r.Source)
	if r.Add(vigil); !held {
		return false, err
	}
	s := sheet.Of(who)
	roll := ritual.Try(r, who, table.Attempt{Ability: ability, Modifiers: table.Modifiers{}.With(table.OnSkill, "ceremony", quote.Order.Ceremony)})
	err = s.SpendMagicPoints(quote.Paid(roll.Level))
	r.Figured(who, "", quote.terms()+" · "+MagicPoints(quote.Paid(roll.Level))+" spent, "+pointsLeft(s))
	return roll.Succeeded(), err
}
