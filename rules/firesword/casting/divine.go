package casting

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// prayersFor are what it takes to lengthen a divine spell's range (p. 74).
var prayersFor = map[string]int{"touch": 0, "short bow": 0, "long bow": 1, "vision": 2}

func (p *plan) priceDivine() error {
	p.Effect, p.Backing = cmp.Or(p.wish.Points, p.wish.Effect, 1), p.wish.Prayer
	if err := cmp.Or(p.checkDivineShape(), p.limitDuration()); err != nil {
		return err
	}
	prayers, err := p.extendRange()
	if err != nil {
		return err
	}
	if p.gratis {
		p.Source = p.sheet.Membership("").Deity
		p.rollWith(cmp.Or(p.Spell.Skill, p.sheet.CultLore(p.Source)))
		return nil
	}
	places, err := p.drawOnStock(prayers + p.Backing)
	p.preview.Cost, p.preview.Purse, p.preview.Points = p.Spell.Points(p.Effect), len(places), p.Spell.Points(p.Effect)
	p.pay = func(level table.Level) (int, string) { return p.payDivine(level, prayers+p.Backing) }
	return err
}

func (p *plan) checkDivineShape() error {
	spell, wish := p.Spell, p.wish
	switch {
	case wish.Area != 0 || wish.Subtlety != 0 || wish.Ease != nil || wish.Ceremony != 0:
		return refusal.Newf("%s is a divine spell, and takes no area, subtlety, ease or ceremony.", spell.Name)
	case p.Effect > 1 && !spell.Stackable:
		return refusal.Newf("%s does not stack. A spell of several sizes has a name for each, such as Bless III.", spell.Name)
	case p.Effect > spell.MostEffect():
		return refusal.Newf("%s stacks to at most %d points.", spell.Name, spell.MostEffect())
	default:
		return nil
	}
}

// limitDuration lets a dismissal be for the episode only (p. 62). No other divine spell bends, but at the GM's word.
func (p *plan) limitDuration() error {
	if p.wish.Duration == "" {
		return nil
	}
	until, err := p.fight.ParseDuration(p.wish.Duration)
	if p.Until = &until; err != nil || p.gratis || (p.Spell.Dispel != nil && until.Episode) {
		return err
	}
	return refusal.Newf("%s is a divine spell, and lasts as long as it lasts. Leave out duration.", p.Spell.Name)
}

func (p *plan) extendRange() (prayers int, err error) {
	if p.wish.Range == "" {
		// A range that is no row of the table is beyond any fight.
		usual, _ := sorcery.ParseRange(p.Spell.Range)
		p.reach = reaches[usual.Name]
		return 0, nil
	}
	wanted, err := sorcery.ParseRange(p.wish.Range)
	prayers, possible := prayersFor[wanted.Name]
	switch {
	case err != nil:
		return 0, err
	case p.Spell.Range != "":
		return 0, refusal.Newf("The range of %s is %s, which Prayer does not change.", p.Spell.Name, p.Spell.Range)
	case !possible:
		return 0, refusal.Newf("Prayer carries a spell to long bow range for 1 point, or to vision for 2, and no further.")
	}
	p.reach = reaches[wanted.Name]
	return prayers, nil
}

// drawOnStock finds the castings that the spell will use, all from one deity.
func (p *plan) drawOnStock(prayers int) ([]int, error) {
	s, name := p.sheet, p.Spell.Name
	ready := s.Ready(name)
	if len(ready) == 0 {
		return nil, refusal.Newf("%s's %s is spent. /magic regain brings it back.", s.Name, name)
	}
	held := s.Spells[ready[0]]
	p.Source = s.DeityOf(held)
	p.rollWith(cmp.Or(p.Spell.Skill, s.CastingSkill(held)))
	if name == spells.Prayer {
		prayers += p.Effect
	}
	switch ready = s.ReadyFrom(p.Source, name); {
	case len(ready) < p.Effect:
		return nil, refusal.Newf("That takes %d of %s, and %s has %d ready.", p.Effect, name, s.Name, len(ready))
	case s.Prayers(p.Source) < prayers:
		return nil, refusal.Newf("That takes %d Prayer to %s, and %s has %d ready.", prayers, p.Source, s.Name, s.Prayers(p.Source))
	case !held.Own() && !s.Qualifies(p.Source, p.Spell.Only):
		return nil, refusal.Newf("%s is kept for a %s, and would do nothing for %s.", name, p.Spell.Only[0], s.Name)
	default:
		return ready, nil
	}
}

// payDivine keeps the spell on a plain failure. The book gives no price for failing.
func (p *plan) payDivine(level table.Level, prayers int) (int, string) {
	if level == table.Failure {
		return 0, "The spell is kept."
	}
	for _, at := range slices.Backward(p.sheet.ReadyFrom(p.Source, p.Spell.Name)[:p.Effect]) {
		if p.Spell.OneUse {
			p.sheet.Forget(at)
		} else {
			p.sheet.Spend(at)
		}
	}
	words := "Spent: " + p.Spell.Name
	if p.Effect > 1 {
		words += fmt.Sprintf(" × %d", p.Effect)
	}
	if prayers > 0 && p.sheet.SpendPrayer(p.Source, prayers) == nil {
		words += fmt.Sprintf(" and %d Prayer", prayers)
	}
	return p.preview.Cost + prayers, fmt.Sprintf("%s · %d left", words, len(p.sheet.Ready(p.Spell.Name)))
}
