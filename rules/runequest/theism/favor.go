package theism

import (
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const (
	// surcharge multiplies the price of a one-use spell, and again that of another god's.
	surcharge = 3
	// pointsForOne is the magic points that a point of favor buys.
	pointsForOne = 4
)

// lastResorts are granted to any fallen worshipper for themself.
var lastResorts = []string{"Heal Wound", "Heal Body", "Resurrect"}

// Favored is an art that falls back on the points of divine intervention.
type Favored struct{ casting.Art }

// Plan implements casting.Art. The points pay when With says "intervention", or the caster could not cast it alone.
func (f Favored) Plan(p *casting.Plan) error {
	prayer(p)
	own := p.Sheet.Holdings(p.Spell.Kind).Ready(p.Spell.Name)
	asked := p.Take("intervention")
	if asked || p.Caster.Down() || (p.Spell.Spread == "" && len(p.At) > 1 && !p.IsGranted()) {
		own = 0
	}
	enough := own >= p.Spell.Least() && (!p.Spell.Variable || own >= p.Points) && canFuel(p)
	if !asked && (p.Sheet.Favor.Points == 0 || enough || p.Relic != nil) {
		return f.Art.Plan(p)
	}
	if p.Sheet.Favor.Points == 0 {
		return refusal.Newf("%s has no points of divine intervention. /magic intervene calls for some.", p.Caster.Name)
	}
	cult, price := cults.Named(p.Sheet.Homebrew, p.Sheet.Favor.Cult), priceDivine
	if p.Spell.Kind != spells.Divine.Kind {
		own, price = 0, priceBattle
	} else if !p.Spell.Variable {
		own = 0
	}
	cost, err := price(p, cult, own)
	if err != nil {
		return err
	}
	if err := f.Complete(p); err != nil {
		return err
	}
	return charge(p, cult, cost, own)
}

// canFuel reports whether the caster has the magic points for the spell and its backing.
func canFuel(p *casting.Plan) bool {
	points := 0
	if p.Spell.Kind != spells.Divine.Kind {
		points = max(p.Points, p.Spell.Least())
	}
	return p.IsGranted() || points <= p.Spare()+1
}

// charge stacks the granted points on the caster's own, and lets them reach every fellow initiate who is named.
func charge(p *casting.Plan, cult cults.Cult, cost, own int) error {
	isFellow := func(other *table.Combatant) bool { return sheet.Of(other).IsAmong([]string{cult.Name}) }
	if p.Spell.Hostile && slices.ContainsFunc(p.At, isFellow) {
		return refusal.Newf("%s's aid cannot be turned on %s's own worshippers.", cult.Name, cult.Name)
	}
	if p.Spell.Spread == "" && len(p.At) > 1 {
		if len(table.Filter(p.At, isFellow)) < len(p.At) {
			return refusal.Newf("One casting reaches several only if all are initiates of %s.", cult.Name)
		}
		p.MaxTargets, cost = len(p.At), cost*len(p.At)
	}
	favor := &p.Sheet.Favor
	cost += p.Extension + core.RoundedUp(p.Backing+p.Fuel, pointsForOne)
	if cost > favor.Points {
		return refusal.Newf("That takes %s of %s's aid, and %s has %d left.", casting.Points(cost), cult.Name, p.Caster.Name, favor.Points)
	}
	p.Ranks, p.Unhindered = p.Sheet.DexterityRank(), p.Caster.Down()
	// Only the fallen are spared a divine ritual's roll and hours.
	if p.Spell.Kind == spells.Divine.Kind && !p.Caster.Down() {
		rollFor(p)
	} else {
		p.Spell.Ritual = ""
	}
	p.Paid = func(a *casting.Act) {
		if !a.Roll.Succeeded() && p.Spell.Ritual == "" {
			return
		}
		favor.Points -= cost
		p.Sheet.Divine.Spend(p.Spell.Name, own, false)
		a.Figured(p.Caster, "", fmt.Sprintf("%s's aid: %d → %d", cult.Name, favor.Points+cost, favor.Points))
	}
	return nil
}

func priceDivine(p *casting.Plan, cult cults.Cult, own int) (int, error) {
	if err := readPoints(p, spells.MaxPoints); err != nil {
		return 0, err
	}
	cost := p.Intensity - own
	if cult.IsOneUse(p.Sheet.Homebrew, p.Spell) {
		cost *= surcharge
	}
	_, offered := cult.Offers(p.Sheet.Homebrew, p.Spell)
	switch {
	case offered:
		return cost, nil
	case p.ByGM || (p.Caster.Down() && p.IsOnCaster() && slices.Contains(lastResorts, p.Spell.Name)):
		return cost * surcharge, nil
	default:
		return 0, refuseForeign(p, cult)
	}
}

// priceBattle gives 4 points for one, up to 8, of the god's own; 2, up to 6, of an associate's; and 1, up to 4, of any other.
func priceBattle(p *casting.Plan, cult cults.Cult, _ int) (int, error) {
	teaches := func(teacher cults.Cult) bool {
		return teacher.Limit(p.Sheet.Homebrew, p.Spell, cults.Initiate.Tier()) > 0
	}
	isTeachingAssociate := func(other cults.Cult) bool { return other.IsFriendOf(cult) && !other.Spirit && teaches(other) }
	each, most := 1, 4
	switch {
	case teaches(cult):
		each, most = 4, 8
	case slices.ContainsFunc(cults.Shelf.All(p.Sheet.Homebrew), isTeachingAssociate):
		each, most = 2, 6
	case !p.ByGM:
		return 0, refuseForeign(p, cult)
	}
	if p.Points > most {
		return 0, refusal.Newf("%s grants at most %s.", cult.Name, p.Spell.Sized(most))
	}
	if err := p.Without("extension", "duration"); err != nil {
		return 0, err
	}
	err := p.Size(each, most)
	return core.RoundedUp(p.Intensity, each), err
}

func refuseForeign(p *casting.Plan, cult cults.Cult) error {
	return refusal.Newf("%s is not one of %s's spells. If it lies in the god's domain, the GM can cast it for %s, at a higher price.",
		p.Spell.Name, cult.Name, p.Caster.Name)
}
