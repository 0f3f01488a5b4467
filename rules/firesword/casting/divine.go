package casting

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// prayersFor are what it takes to lengthen a divine spell's range (p. 74).
var prayersFor = map[string]int{"touch": 0, "short bow": 0, "long bow": 1, "vision": 2}

func (p *plan) priceDivine() error {
	p.Effect, p.Backing = cmp.Or(p.wish.Points, p.wish.Effect, p.leastPoints()), p.wish.Prayer
	if err := p.checkDivineShape(); err != nil {
		return err
	}
	if err := p.limitDuration(); err != nil {
		return err
	}
	prayers, err := p.extendRange()
	if err != nil {
		return err
	}
	if err := p.loadVolley(); err != nil {
		return err
	}
	if p.gratis {
		p.rollGratis()
		return nil
	}
	ready, err := p.drawOnStock((prayers + p.Backing) * max(1, p.shots))
	p.preview.Cost, p.preview.Purse, p.preview.Points = p.Spell.Points(p.Effect), ready, p.Spell.Points(p.Effect)
	p.preview.Stock = fmt.Sprintf("%d of %d ready", max(p.Effect, p.shots), ready) + prose.Optional(", and %d Prayer", prayers+p.Backing)
	p.pay = func(level table.Level) (int, string) { return p.payDivine(level, prayers+p.Backing) }
	return cmp.Or(err, p.checkVow())
}

// rollGratis casts a spell as the sheet has it, spent or not, or else by the caster's cult.
func (p *plan) rollGratis() {
	s := p.sheet
	if at := slices.IndexFunc(s.Spells, func(held sheet.DivineSpell) bool { return held.Name == p.Spell.Name }); at >= 0 {
		p.Source = s.DeityOf(s.Spells[at])
		p.rollWith(cmp.Or(p.Spell.Skill, s.CastingSkill(s.Spells[at])))
		return
	}
	p.Source = s.Membership("").Deity
	p.rollWith(cmp.Or(p.Spell.Skill, s.CultLore(p.Source)))
}

func (p *plan) checkDivineShape() error {
	spell, wish := p.Spell, p.wish
	switch {
	case wish.Area != 0 || wish.Subtlety != 0 || wish.Ease != nil || wish.Ceremony != 0:
		return refusal.Newf("%s is a divine spell, and takes no area, subtlety, ease or ceremony.", spell.Name)
	case p.Effect > 1 && !spell.Stackable:
		return refusal.Newf("%s does not stack. A spell of several sizes has a name for each, such as Bless III.", spell.Name)
	case p.Effect > spell.MaxEffect():
		return refusal.Newf("%s stacks to at most %d points.", spell.Name, spell.MaxEffect())
	}
	return nil
}

// limitDuration lets a dismissal be for the episode only (p. 62). Only the GM can change the duration of any other.
func (p *plan) limitDuration() error {
	if p.wish.Duration == "" {
		return nil
	}
	until, err := p.fight.ParseDuration(p.wish.Duration)
	p.Until = &until
	if err != nil || p.gratis || (p.Spell.Dispel != nil && until.Episode) {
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

// swordDrawn marks a champion who has loosed the episode's volley (p. 61).
const swordDrawn = "Sword drawn"

// loadVolley makes the plan one casting for each target, if it is a champion's volley.
func (p *plan) loadVolley() error {
	if !p.Spell.Volley || len(p.Targets) <= 1 || !p.sheet.Holds("", sheet.Champion) {
		return nil
	}
	if slices.Contains(p.sheet.Effects.Names(), swordDrawn) {
		return refusal.Newf("%s has cast several at once in this episode already. Name one target.", p.Caster.Name)
	}
	p.shots = len(p.Targets)
	return nil
}

// loose rolls and pays for each casting of a volley by itself. The best roll stands for all.
func (p *plan) loose(source dice.Source) (all table.Cast, err error) {
	for at, target := range p.Targets {
		shot := *p
		shot.Targets, shot.shots = []*table.Combatant{target}, 0
		cast, err := shot.cast(source)
		if err != nil {
			return all, err
		}
		if at == 0 || cast.Roll.Compare(all.Roll) > 0 {
			all.Roll = cast.Roll
		}
		all.Account.Add(cast.Account)
		all.Affected = append(all.Affected, cast.Affected...)
		all.Resisted = append(all.Resisted, cast.Resisted...)
		all.Cost += cast.Cost
	}
	return all, p.sheet.Effects.Add(table.Effect{Name: swordDrawn, Until: table.Expiry{Episode: true}})
}
