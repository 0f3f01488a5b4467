package health

import (
	"slices"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// Terms are what it adds to a blow, with a record of the lethality that an antidote can take back.
func (t Toxin) Terms() table.Modifiers {
	terms := slices.Clone(t.Modifiers)
	for _, share := range t.Modifiers.Of(aspects.Lethality) {
		share.Aspect = aspects.Venom
		terms = append(terms, share)
	}
	return terms
}

// Purge undoes all that poison has done to someone who is alive (p. 13).
func Purge(fight *table.Fight, who *table.Combatant) table.Account {
	p := admit(fight, who, nil)
	for _, ailment := range Ailments(who) {
		if _, isPoison := Poisons.Get(p.Homebrew, ailment); isPoison {
			p.cureNow(ailment)
		}
	}
	if p.Lifeless() {
		return p.account
	}
	if p.Fall != nil && p.Fall.Bloodless {
		p.Fall = nil
	}
	if p.Fall != nil {
		p.Fall.Lethality -= p.Fall.Venom
		p.Fall.Venom = 0
	}
	if before := p.Unpoisoned; before != "" {
		if p.Condition.WorseThan(before) {
			p.Condition = before
		}
		if p.Condition == sheet.Healthy {
			p.heal()
		}
		p.Unpoisoned, p.Down = "", p.Fall != nil || p.Unfit() != ""
		p.say("is %s again", p.state())
	}
	return p.account
}
