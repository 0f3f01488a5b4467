package casting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

func (p *plan) priceSorcery() error {
	if err := cmp.Or(p.checkVow(), p.checkSorceryShape()); err != nil {
		return err
	}
	if err := cmp.Or(p.checkLoad(), p.chooseEffect()); err != nil {
		return err
	}
	if err := p.checkParticulars(); err != nil {
		return err
	}
	p.sortHindrances()
	order, lasts, err := p.order()
	if err != nil {
		return err
	}
	skill, _ := p.sheet.SorcerySkill(p.Spell.Name)
	p.rollWith(skill)
	p.Modifiers = p.Modifiers.With(table.OnSkill, "ceremony", order.Ceremony)
	if p.gratis {
		return nil
	}
	p.paid = true
	// Items and blessings raise the limit, and passing troubles do not lower it.
	quote, err := sorcery.PriceWith(p.Ability.Modifiers, order, max(p.Ability.Level, effective(p.Ability)))
	purse := p.sheet.MagicPoints()
	if err == nil && quote.Cost > purse {
		err = refusal.Newf("That takes %s, and %s has %d.", sorcery.MagicPoints(quote.Cost), p.Caster.Name, purse)
	}
	p.preview = table.Preview{Priced: true, Cost: quote.Cost, Purse: purse, Points: quote.Points, Ease: quote.Ease, Limit: quote.Limit}
	p.preview.Lines = []string{lasts, fmt.Sprintf("%s, of %s's %d", quote, p.Caster.Name, purse)}
	p.preview.Stock = fmt.Sprintf("%d of %s", quote.Cost, sorcery.MagicPoints(purse))
	p.pay = func(level table.Level) (int, string) { return p.paySorcery(quote.Paid(level)) }
	return err
}

func (p *plan) checkSorceryShape() error {
	switch wish := p.wish; {
	case wish.Prayer != 0:
		return refusal.Newf("%s is sorcery, and Prayer adds only to divine spells.", p.Spell.Name)
	case wish.Effect != 0 && wish.Points != 0:
		return refusal.Newf("Give either effect or intensity: each settles the other.")
	case wish.Ceremony != 0 && p.Caster.ID != 0:
		return refusal.Newf("A ceremony takes hours, and %s is in a fight.", p.Caster.Name)
	default:
		return sorcery.CheckCeremony(p.Caster, wish.Ceremony)
	}
}

// chooseEffect is, unasked, the least that serves: a bolt for each target, or the tier of the patient's condition.
func (p *plan) chooseEffect() error {
	if p.Spell.Exceeded && p.waived {
		p.Spell.Most = 0
	}
	spell, least := p.Spell, max(p.passage(), p.leastLift(), p.featuresNamed())
	if spell.Damage != nil && spell.Damage.Bolts {
		least = max(least, len(p.Targets))
	}
	for _, target := range p.Targets {
		least = max(least, 1+slices.Index(spell.Tiers, string(sheet.Of(target).Condition)))
	}
	if p.fight.Difficulty == table.Heroic {
		least = max(least, spell.HeroicLeast)
	}
	p.Effect = cmp.Or(p.wish.Effect, least)
	if p.wish.Points > 0 {
		p.Effect = spell.EffectFor(p.wish.Points / p.tint())
	}
	if spell.Surplus {
		p.Backing = max(0, p.wish.Points-spell.Intensity(p.Effect))
		p.alone = p.wish.Effect == 0 && p.wish.Points == 0
	}
	return p.checkEffect()
}

func (p *plan) checkEffect() error {
	switch spell := p.Spell; {
	case p.Effect > 0 && p.Effect < p.passage():
		return refusal.Newf("For those travelers, %s takes an intensity of at least %d.", spell.Name, spell.Intensity(p.passage()))
	case p.Effect > 0 && p.Effect < p.featuresNamed():
		return refusal.Newf("For those features, %s takes effect:%d.", spell.Name, p.featuresNamed())
	case p.Effect > spell.MaxEffect() && spell.Exceeded && !p.waived:
		return refusal.Newf("The effect of %s is at most %d for most sorcerers. The GM can add with:%s.",
			spell.Name, spell.MaxEffect(), spells.Anyway)
	case p.Effect < 1:
		return refusal.Newf("%s takes an intensity of at least %d.", spell.Name, p.tint()*spell.Intensity(1))
	case p.Effect > spell.MaxEffect():
		return refusal.Newf("The effect of %s is at most %d, for an intensity of %d.",
			spell.Name, spell.MaxEffect(), spell.Intensity(spell.MaxEffect()))
	}
	return nil
}

// sizePerPoint is how much of its largest traveler a point of a portal's intensity lets through (p. 97).
const sizePerPoint = 3

// passage is the least effect that takes the targets through. It is 1 for any other spell, or if nobody is named.
func (p *plan) passage() int {
	if !p.Spell.Ferries || p.unaimed {
		return 1
	}
	largest, travelers := 1, 0
	for _, target := range p.Targets {
		largest = max(largest, sheet.Of(target).Characteristics[table.Size])
		travelers++
		if sheet.Of(target).Holds("", sheet.Champion) {
			travelers++
		}
	}
	// The base pays for the first of them.
	return (largest+sizePerPoint-1)/sizePerPoint + travelers - 1
}

// featuresNamed counts what the caster asks to have changed (p. 93).
func (p *plan) featuresNamed() int {
	words := " " + strings.ReplaceAll(strings.ToLower(p.With), ",", " ")
	return len(table.Filter(p.Spell.Alters, func(feature string) bool { return strings.Contains(words, " "+feature) }))
}

// plainColor costs nothing more (p. 95).
const plainColor = "amber"

// tint is what a color of the caster's choice multiplies the intensity by (pp. 93, 95).
func (p *plan) tint() int {
	with, tints := strings.ToLower(p.With), p.Spell.Tints
	isNamed := func(tint string) bool { return strings.Contains(with, strings.ToLower(tint)) }
	if p.Spell.Tinted && with != "" && with != plainColor && (len(tints) == 0 || slices.ContainsFunc(tints, isNamed)) {
		return 2
	}
	return 1
}

// order prices each manipulation, and says how long the spell will last.
func (p *plan) order() (order sorcery.Order, lasts string, err error) {
	spell, wish := p.Spell, p.wish
	order = sorcery.Order{
		Intensity: p.tint()*spell.Intensity(p.Effect) + p.Backing,
		Area:      max(wish.Area, spell.LeastArea), Subtlety: wish.Subtlety, Ease: wish.Ease, Ceremony: wish.Ceremony,
	}
	switch {
	case p.alone:
		order.Intensity = 0
	case spell.Crowds > 0 && wish.Area > 0:
		order.Area = max(wish.Area, (len(p.Targets)+spell.Crowds-1)/spell.Crowds)
	case spell.Area:
		order.Area = max(wish.Area, len(p.Targets), 1)
	case spell.Targets == 0 && (spell.Damage == nil || !spell.Damage.Bolts):
		order.Targets = len(p.Targets)
	}
	order.Range, err = p.buyRange()
	if err != nil {
		return order, "", err
	}
	p.area = order.Area
	order.Duration, lasts, err = p.buyDuration()
	return order, lasts, err
}

const (
	underwater = "underwater"
	// wetReach is the step below a short bow's, which is the longest that is free (p. 85).
	wetReach = 20
)

// buyRange sets the reach. Under water, a sluggish spell pays for the next step (p. 93).
func (p *plan) buyRange() (cost int, err error) {
	reach, err := sorcery.ParseRange(p.wish.Range)
	p.reach = reaches[reach.Name]
	switch {
	case err != nil || !p.Spell.Sluggish || p.With == "":
		return reach.Cost, err
	case !strings.EqualFold(strings.ReplaceAll(p.With, " ", ""), underwater):
		return 0, refusal.Newf("%s takes with:%s, or nothing.", p.Spell.Name, underwater)
	case p.wish.Range == "" || strings.Contains(p.wish.Range, "paces"):
		p.reach = wetReach
		return 0, nil
	}
	next := min(slices.Index(sorcery.Ranges, reach)+1, len(sorcery.Ranges)-1)
	return sorcery.Ranges[next].Cost, nil
}

func (p *plan) paySorcery(cost int) (int, string) {
	if err := p.sheet.SpendMagicPoints(cost); err != nil {
		return 0, err.Error()
	}
	if gift := p.Spell.Gift; gift != nil && gift.Lent {
		// What is left is told once the points are handed over.
		return cost, "Spent on the casting: " + sorcery.MagicPoints(cost)
	}
	return cost, fmt.Sprintf("Spent: %s · %d left", sorcery.MagicPoints(cost), p.sheet.MagicPoints())
}
