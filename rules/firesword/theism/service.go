package theism

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Leads reports whether someone can lead a deity's worship: a priest, devotee or champion, or an initiate who is a guru (p. 53).
func Leads(who *table.Combatant, deity string) bool {
	s := sheet.Of(who)
	member := s.Membership(deity)
	return member.Initiated() && (member.Rank != sheet.Initiate || s.Holds("", sheet.Guru))
}

// worshipTime is how long any form of worship takes (p. 53).
const worshipTime = 2 * table.Hour

// Serve leads the day's service for so many worshippers, the leader among them. One Ceremony roll does for all (p. 53).
func Serve(r *sheet.Rite, leader *table.Combatant, deity string, present int) (held bool, err error) {
	worship := sheet.Of(leader).WorshipOn(r.Now.DayNumber(), deity)
	switch {
	case !Leads(leader, deity):
		return false, refusal.Newf("Only a cult's devotee, guru or priest leads its worship. %s can still use /magic regain.", leader.Name)
	case worship.Led > 0:
		return false, refusal.Newf("%s has already led a service to %s today. Join it with /magic regain leader:%[1]s.", leader.Name, deity)
	}
	if err := ritual.Undisturbed(leader); err != nil {
		return false, err
	}
	worship.Led, worship.Held = present, ritual.Roll(r, leader, ceremony, "regain", deity).Succeeded()
	r.TellTime("The service", worshipTime)
	return worship.Held, nil
}

// ServiceBonus is what a service with so many present adds to Power (p. 53).
func ServiceBonus(present int) int { return min(3, 1+present/2) }

// attend takes part in a service. If its Ceremony failed, all but the leader can still make their own.
func attend(r *sheet.Rite, who, leader *table.Combatant, deity string) (bonus table.Modifiers, held bool, err error) {
	worship := sheet.Of(leader).WorshipOn(r.Now.DayNumber(), deity)
	switch {
	case who != leader && worship.Led == 0:
		return nil, false, refusal.Newf("%s has led no service to %s today. That is /magic service.", leader.Name, deity)
	case who != leader:
		worship.Led = max(worship.Led, 2)
	case worship.Led == 0:
		if _, err := Serve(r, who, deity, 1); err != nil {
			return nil, false, err
		}
	}
	if worship.Held {
		return bonus.With(table.OnSkill, fmt.Sprintf("service of %d", worship.Led), ServiceBonus(worship.Led)), true, nil
	}
	return nil, who != leader && ritual.Roll(r, who, ceremony, "regain", deity).Succeeded(), nil
}

// Hallowed marks an item that already gives the first step of Sanctify's bonus (p. 104).
const Hallowed table.Aspect = "hallowed"

// sanctity is what holy ground adds to the Power roll: +1/+5, or +2/+10 for Sanctify III (p. 77).
func (d Devotion) sanctity(who *table.Combatant) (bonus table.Modifiers) {
	steps := max((d.Ground+1)/2, sheet.Of(who).Sanctity(d.Deity), sheet.Of(cmp.Or(d.Leader, who)).Sanctity(d.Deity))
	if steps > 0 && sheet.Of(who).Modifiers("regain", d.Deity).Has(Hallowed) {
		steps--
	}
	return bonus.With(table.OnDie, "Sanctify", steps).With(table.OnOvercome, "Sanctify", steps*eachPoint)
}
