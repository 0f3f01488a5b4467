package theism

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// intuition is the skill by which a champion learns what their deity would do (p. 116). It starts 10 below Power.
const (
	intuition  = "Divine Intuition"
	belowPower = 10
)

// Appeal asks for divine intervention. If it is heard, the GM says what the deity offers, and its cost (p. 116).
func Appeal(r *sheet.Rite, who *table.Combatant) (heard bool, err error) {
	s := sheet.Of(who)
	if !s.Holds("", sheet.Champion) {
		return false, refusal.Newf("Only a champion can ask for divine intervention.")
	}
	if table.Rating(s, intuition).Unlearned {
		table.Rate(s, intuition, max(0, s.Characteristics[table.Power]-belowPower))
	}
	attempt := table.Attempt{Ability: s.Ability(intuition)}
	if err := cmp.Or(ritual.Able(who), ritual.Practised(who, attempt)); err != nil {
		return false, err
	}
	heard = ritual.Try(r, who, attempt).Succeeded()
	if heard {
		r.Conclude("%s hears %s.", s.Membership("").Deity, who.Name)
	} else {
		r.Conclude("%s is on their own.", who.Name)
	}
	return heard, nil
}

// Intervene pays for the deity's help in divine favor. Its presence demoralizes the enemies in the fight.
func Intervene(r *sheet.Rite, who *table.Combatant, cost int, presence bool) error {
	s := sheet.Of(who)
	if cost > s.DivineFavor {
		return refusal.Newf("That help costs %d divine favor, and %s has %d.", cost, who.Name, s.DivineFavor)
	}
	s.DivineFavor -= cost
	r.Announce("%s intervenes for %s.", s.Membership("").Deity, who.Name)
	r.Figured(who, "", fmt.Sprintf("%d divine favor spent, %d left", cost, s.DivineFavor))
	if !presence {
		return nil
	}
	demoralize, _ := spells.Shelf.Get(s.Homebrew, "Demoralize I")
	dread := demoralize.Effect(spells.Working{})
	dread.Name, dread.Magic, dread.Until = "Divine presence", table.Magic{}, table.Expiry{Episode: true}
	dread.Note = "A Leadership roll by their knight or champion ends it, as does anyone's critical."
	for _, enemy := range r.Enemies(who.Side) {
		if !overawed(r, enemy) {
			continue
		}
		if err := enemy.Effects().Add(dread); err != nil {
			return err
		}
		r.Figured(enemy, enemy.Name+" is demoralized.", "")
	}
	return nil
}

// overawed spares champions, demons and the mindless, and anyone who resists with a special or better.
func overawed(r *sheet.Rite, enemy *table.Combatant) bool {
	s := sheet.Of(enemy)
	if s.Holds("", sheet.Champion) || len(s.Features) > 0 || s.Kind().Has(creatures.Demon) || s.Kind().Has(creatures.Mindless) {
		return false
	}
	return ritual.Roll(r, enemy, table.Power.Name(), "resist", "mind").Level < table.Special
}
