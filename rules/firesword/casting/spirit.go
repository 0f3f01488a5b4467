package casting

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// SpiritsAct is a spell as one of a master's spirits supplies it.
func SpiritsAct(master *sheet.Sheet, spirit *sheet.Spirit, spell spells.Spell) Act {
	act := Act{Spell: spell, BySpirit: true, paid: spell.Kind == spells.Sorcery}
	if kind := spirit.Kind(master.Homebrew); slices.Contains(kind.Spells, spell.Name) {
		act.Backing, act.Innate = kind.Backing, slices.Contains(kind.Innate, spell.Name)
		act.paid = false
		// A spirit that is itself the darkness or the light has nothing to cast (p. 48).
		act.Sure = act.Innate && kind.Has(kinds.Drifts)
	} else if spirit.Bond.Cult() {
		act.Source = master.DeityOf(sheet.DivineSpell{Name: spell.Name})
	}
	return act
}

// Intensify gives a spirit's sorcery the effect that an intensity buys.
func (a *Act) Intensify(intensity int) error {
	if a.Spell.Kind != spells.Sorcery {
		return refusal.Newf("%s is not sorcery. Leave out intensity.", a.Spell.Name)
	}
	a.Effect = a.Spell.EffectFor(intensity)
	if a.Effect < 1 {
		return refusal.Newf("%s takes an intensity of at least %d.", a.Spell.Name, a.Spell.Intensity(1))
	}
	return nil
}

// BySpirit releases an act for whoever the rules of spirits say casts it.
// The wish gives its sorcery a duration and a range.
func BySpirit(fight *table.Fight, act Act, wish table.Manipulations, source dice.Source) spirits.Caster {
	return func(caster *table.Combatant, with table.Ability) (table.Account, table.Roll, error) {
		act.Caster, act.Ability = caster, with
		p := &plan{Act: act, wish: table.Casting{Manipulations: wish}, fight: fight, sheet: sheet.Of(caster)}
		quote, err := p.quoteForSpirit()
		if err != nil {
			return nil, table.Roll{}, err
		}
		result, err := Release(fight, p.Act, source)
		if err == nil && p.paid {
			_, words := p.paySorcery(quote.Paid(result.Roll.Level))
			result.Account.Figured(caster, "", words)
		}
		return result.Account, result.Roll, err
	}
}

// quoteForSpirit prices its sorcery as anyone's (p. 85).
func (p *plan) quoteForSpirit() (quote sorcery.Quote, err error) {
	if p.Spell.Kind != spells.Sorcery {
		if p.wish.Duration != "" || p.wish.Range != "" {
			return quote, refusal.Newf("%s is not sorcery. Leave out duration and range.", p.Spell.Name)
		}
		_, err = p.extendRange()
		return quote, cmp.Or(err, p.checkReach())
	}
	p.Effect = max(p.Effect, 1)
	order, _, err := p.order()
	if err != nil {
		return quote, err
	}
	quote, err = sorcery.Price(order, p.Ability.Level)
	switch purse := p.sheet.MagicPoints(); {
	case err != nil:
		return quote, refusal.Newf("That is %d points, and %s is limited to its skill of %d. Ask for less.",
			quote.Points, p.Caster.Name, p.Ability.Level)
	case p.paid && quote.Cost > purse:
		return quote, refusal.Newf("That takes %s, and %s has %d until sunrise.", sorcery.MagicPoints(quote.Cost), p.Caster.Name, purse)
	default:
		return quote, p.checkReach()
	}
}
