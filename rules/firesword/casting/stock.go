package casting

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// drawOnStock counts the castings that the spell can use, all from one deity: the caster's own, or else an allied spirit's (p. 54).
func (p *plan) drawOnStock(prayers int) (ready int, err error) {
	s, name, needed := p.sheet, p.Spell.Name, max(p.Effect, p.shots)
	held := sheet.DivineSpell{Name: name}
	if own := s.Ready(name); len(own) > 0 {
		held = s.Spells[own[0]]
	} else {
		p.ally = s.AllyWith(name)
		if p.ally == nil {
			return 0, refusal.Newf("%s's %s is spent. /magic regain brings it back.", s.Name, name)
		}
	}
	p.Source = s.DeityOf(held)
	p.rollWith(cmp.Or(p.Spell.Skill, s.CastingSkill(held)))
	if name == spells.Prayer && p.ally == nil {
		prayers += p.Effect
	}
	ready = len(s.ReadyFrom(p.Source, name))
	if p.ally != nil {
		ready = p.ally.Ready(name)
	}
	p.void = !held.Own() && !s.Qualifies(p.Source, p.Spell.Only)
	switch {
	case ready < needed:
		return 0, refusal.Newf("That takes %d of %s, and %s has %d ready.", needed, name, s.Name, ready)
	case p.void && held.TradedFor == "":
		return 0, refusal.Newf("%s is kept for a %s, and would do nothing for %s.", name, p.Spell.KeptFor(), s.Name)
	default:
		return ready, s.AffordPrayer(p.Source, prayers)
	}
}

// payDivine keeps the spell on a plain failure. The book gives no price for failing.
func (p *plan) payDivine(level table.Level, prayers int) (int, string) {
	if level == table.Failure {
		return 0, "The spell is kept."
	}
	words, left := p.spend()
	if p.Effect > 1 {
		words += fmt.Sprintf(" × %d", p.Effect)
	}
	if prayers > 0 && p.sheet.SpendPrayer(p.Source, prayers) == nil {
		words += fmt.Sprintf(" and %d Prayer", prayers)
	}
	return p.preview.Cost + prayers, fmt.Sprintf("Spent: %s · %d left", words, left)
}

func (p *plan) spend() (what string, left int) {
	name := p.Spell.Name
	if p.ally != nil {
		p.ally.Spent = append(p.ally.Spent, slices.Repeat([]string{name}, p.Effect)...)
		return p.ally.Name + "'s " + name, p.ally.Ready(name)
	}
	for _, at := range slices.Backward(p.sheet.ReadyFrom(p.Source, name)[:p.Effect]) {
		p.sheet.Spend(at)
	}
	return name, len(p.sheet.Ready(name))
}
