package casting

import (
	"slices"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	strangerName = "Target"
	// ordinary is every other characteristic of a stranger: the average of 2d6 + 6.
	ordinary = 13
)

// reaches are in paces (pp. 7, 85). Any longer range takes in the whole of a fight.
var reaches = map[string]int{"touch": 3, "short bow": 50, "long bow": 100}

// stranger is someone known only by their Power.
func stranger(own *table.Homebrew, power int) *table.Combatant {
	s := sheet.New(own)
	s.Name, s.Condition, s.Characteristics = strangerName, sheet.Healthy, map[table.Characteristic]int{}
	for _, key := range table.Characteristics {
		s.Characteristics[key] = ordinary
	}
	s.Characteristics[table.Power] = power
	return &table.Combatant{Name: s.Name, Side: table.Foes, Own: s}
}

func isStranger(who *table.Combatant) bool { return who.ID == 0 && who.Character == nil }

// aim settles the targets. A hostile spell passes over the fallen, and with none named takes the caster's own enemy.
func (p *plan) aim(named []*table.Combatant) error {
	for _, target := range named {
		if !slices.Contains(p.Targets, target) && (!p.Spell.IsHostile() || !target.Down()) {
			p.Targets = append(p.Targets, target)
		}
	}
	switch {
	case p.Spell.OnCaster:
		p.Targets = []*table.Combatant{p.Caster}
	case p.wish.Power > 0:
		p.Targets = append(p.Targets, stranger(p.sheet.Homebrew, p.wish.Power))
	case len(p.Targets) > 0:
	case len(named) > 0 || len(p.wish.Targets) > 0:
		return refusal.Newf("The target of %s is out of the fight.", p.Spell.Name)
	case !p.Spell.IsHostile() || p.Against != "":
		p.Targets, p.unaimed = []*table.Combatant{p.Caster}, true
	case (!p.Spell.Anywhere || p.Spell.Travels > 0) && p.Caster.ID != 0:
		p.Targets = p.obviousEnemy()
	}
	return nil
}

func (p *plan) obviousEnemy() []*table.Combatant {
	enemies := table.InSight(p.fight.Enemies(p.Caster.Side))
	if declared := p.fight.Combatant(p.Caster.Order.Target); slices.Contains(enemies, declared) {
		return []*table.Combatant{declared}
	}
	if len(enemies) == 1 {
		return enemies
	}
	return nil
}

func (p *plan) checkReach() error {
	isMultispell := p.Spell.Kind == spells.Sorcery && len(p.Targets) > 1 && !p.wish.Free
	for _, target := range p.Targets {
		if isMultispell && target.Hidden && target.Side != p.Caster.Side {
			return refusal.Newf("A Multispell needs all its targets in sight (p. 86). Leave out whoever is hidden.")
		}
		gap, bridged := p.Caster.Gap(target), p.projectedReach()+projection(target, "resist")
		if p.reach > 0 && gap > p.reach+bridged && target.ID != 0 && !p.wish.Free {
			if p.projectedReach() < projection(p.Caster, "cast") {
				return refusal.Newf("%s is %d paces away, and no projection serves %s: sorcery is no skill of the cult (p. 99). %s.",
					target.Name, gap, p.Source, p.wayToReach(gap))
			}
			return refusal.Newf("%s is %d paces away, and the spell reaches %d. %s.", target.Name, gap, p.reach, p.wayToReach(gap))
		}
	}
	return nil
}

// projection is how many paces from someone their projected sense can be (pp. 93, 99).
func projection(who *table.Combatant, tag string) (paces int) {
	const eachPoint = 10
	for _, sense := range who.Effects().BearingOn(spells.Projected, tag) {
		paces = max(paces, eachPoint*(sense.Amount-1))
	}
	return paces
}

// projectedReach is what the caster's projection adds to the range. A deity must have sorcery as a cult skill (p. 99).
func (a *Act) projectedReach() int {
	paces, own := projection(a.Caster, "cast"), sheet.Of(a.Caster).Homebrew
	if paces > 0 && a.Spell.Kind == spells.Divine && !a.waived && cults.Of(own, a.Source).LacksSorcery(own) {
		return 0
	}
	return paces
}

// strikesProjection reports whether a spell reaches someone only through their own projected sense, which no Sphere covers (p. 98).
func (w *work) strikesProjection(target *table.Combatant) bool {
	isBeyond := w.reach > 0 && target.InFight() && w.Caster.Gap(target) > w.reach+w.projectedReach()
	return isBeyond && projection(target, "resist") > 0
}

// referProjections leaves it to the GM where a projected sense has got to, if the spell needs it to reach.
func (w *work) referProjections() {
	for _, target := range w.Targets {
		short := w.Caster.Gap(target) - w.reach
		bridged := w.projectedReach() + projection(target, "resist")
		if w.reach > 0 && short > 0 && short <= bridged && target.InFight() {
			w.Account.AskGM("It reaches %s only through a projected sense, which must be %d paces nearer (p. 99).", target.Name, short)
		}
	}
}

func (p *plan) wayToReach(gap int) string {
	switch {
	case p.BySpirit && p.Spell.Kind == spells.Divine:
		return "Move closer"
	case gap > reaches["long bow"]:
		return "Add range:vision"
	default:
		return "Add range:long bow or range:vision"
	}
}
