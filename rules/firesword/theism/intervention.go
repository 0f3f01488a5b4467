package theism

import (
	"cmp"
	"fmt"
	"slices"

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

// A presence attack is an effect of this name, and reaches as far as a short bow, in paces (p. 116).
const (
	presenceName  = "Divine presence"
	presenceReach = 50
)

// Appeal asks for divine intervention. If it is heard, the GM says what the deity offers, and its cost (p. 116).
func Appeal(r *sheet.Rite, who *table.Combatant) (heard bool, err error) {
	s := sheet.Of(who)
	if !s.Holds("", sheet.Champion) {
		return false, refusal.Newf("Only a champion can ask for divine intervention.")
	}
	return intuit(r, who)
}

// SeekGuidance lets the deity choose what a devotee or a champion does (pp. 116, 119).
func SeekGuidance(r *sheet.Rite, who *table.Combatant) (heard bool, err error) {
	if s := sheet.Of(who); !s.Holds("", sheet.Champion) && !s.Holds("", sheet.Devotee) {
		return false, refusal.Newf("Only a devotee or a champion has Divine Intuition.")
	}
	heard, err = intuit(r, who)
	if heard {
		r.AskGM("Say what the deity wills, and %s does it. Often it has no will in the matter. "+
			"One who abuses this can lose it for the session.", who.Name)
	}
	return heard, err
}

func intuit(r *sheet.Rite, who *table.Combatant) (heard bool, err error) {
	s := sheet.Of(who)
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
	return Manifest(r, who)
}

// Manifest is a presence attack. An enemy champion can answer one with their own, without a roll or a price (p. 116).
func Manifest(r *sheet.Rite, who *table.Combatant) error {
	s := sheet.Of(who)
	if !s.Holds("", sheet.Champion) {
		return refusal.Newf("Only a champion can answer with a presence attack. Anyone can try answer:leadership.")
	}
	demoralize, _ := spells.Shelf.Get(s.Homebrew, "Demoralize I")
	dread := demoralize.Effect(spells.Working{})
	dread.Name, dread.Magic, dread.Until = presenceName, table.Magic{}, table.Expiry{Episode: true}
	dread.Note = "A Leadership roll by their knight or champion ends it, as does anyone's critical: /magic intervene answer:leadership"
	for _, enemy := range r.Enemies(who.Side) {
		if who.Gap(enemy) > presenceReach || !overawed(r, enemy) {
			continue
		}
		if err := enemy.Effects().Add(dread); err != nil {
			return err
		}
		r.Figured(enemy, enemy.Name+" is demoralized.", "")
	}
	r.AskGM("The presence spares heroes and any match for a god, and some gods stun instead. " +
		"The enemy can meet it with /magic intervene answer:leadership, or their champion with answer:presence.")
	return nil
}

// Steady undoes a presence attack on someone's side by Leadership: a success if they are a knight or a champion, or else a critical.
func Steady(r *sheet.Rite, who *table.Combatant) (undone bool, err error) {
	shaken := table.Filter(r.Combatants, func(ally *table.Combatant) bool {
		return ally.Side == who.Side && slices.Contains(ally.Effects().Names(), presenceName)
	})
	if len(shaken) == 0 {
		return false, refusal.Newf("No presence attack has shaken %s's side.", who.Name)
	}
	if err := ritual.Able(who); err != nil {
		return false, err
	}
	needed := table.Critical
	if s := sheet.Of(who); s.Holds("", sheet.Champion) || s.Holds("", "Azadan") {
		needed = table.Success
	}
	if ritual.Roll(r, who, "Leadership").Level < needed {
		r.Conclude("%s cannot undo the presence, which takes a %s.", who.Name, needed)
		return false, nil
	}
	r.Conclude("%s undoes the presence.", who.Name)
	for _, ally := range shaken {
		ally.Effects().RemoveNamed(presenceName)
	}
	return true, nil
}

// overawed spares champions, demons and the mindless, and anyone who resists with a special or better.
func overawed(r *sheet.Rite, enemy *table.Combatant) bool {
	s := sheet.Of(enemy)
	if s.Holds("", sheet.Champion) || len(s.Features) > 0 || s.Kind().Has(creatures.Demon) || s.Kind().Has(creatures.Mindless) {
		return false
	}
	return ritual.Roll(r, enemy, table.Power.Name(), "resist", "mind").Level < table.Special
}
