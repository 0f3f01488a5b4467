package quests

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// An Offering is what a quester gives up for the sponsor's help (p. 127).
type Offering struct {
	// Thing is for the story to account for.
	Thing         string
	Power, Silver int
}

func (q *Quest) Offer(r *sheet.Rite, who *table.Combatant, o Offering) error {
	s := sheet.Of(who)
	_, err := q.Of(who)
	switch {
	case err != nil:
		return err
	case len(q.Offerings) >= table.MaxListed:
		return refusal.Newf("A quest keeps at most %d sacrifices.", table.MaxListed)
	case o.Silver > s.Silver:
		return refusal.Newf("%s has only %s.", who.Name, sheet.Coins(s.Silver))
	}
	parts := prose.Given(o.Thing)
	if o.Silver > 0 {
		s.Silver -= o.Silver
		parts = append(parts, sheet.Coins(o.Silver))
	}
	if o.Power > 0 {
		before := s.Characteristics[table.Power]
		if err := table.Afford(who, o.Power); err != nil {
			return err
		}
		ritual.Sacrifice(who, o.Power)
		ritual.TellPower(r, who, before)
		parts = append(parts, fmt.Sprint(o.Power, " Power"))
	}
	q.Offerings = append(q.Offerings, who.Name+": "+strings.Join(parts, ", "))
	r.Conclude("%s sacrifices %s", who.Name, strings.Join(parts, " and "))
	return nil
}

// Grant notes the sponsor's help, of which there can be no more than was sacrificed (p. 127).
func (q *Quest) Grant(r *sheet.Rite, boon string) error {
	if len(q.Boons) >= len(q.Offerings) {
		return refusal.Newf("A sponsor gives no more help than it has had sacrifices (p. 127): one boon for each /quest sacrifice.")
	}
	q.Boons = append(q.Boons, boon)
	r.Announce("%s grants: %s", cmp.Or(q.Sponsor, "The sponsor"), boon)
	return nil
}

// Disgrace gives the point of infamy for walking away from one's duties (p. 127).
func (q *Quest) Disgrace(r *sheet.Rite, who *table.Combatant) error {
	part, err := q.Of(who)
	if err != nil {
		return err
	}
	if part.Disgraced {
		return refusal.Newf("%s already has this quest's point of infamy.", who.Name)
	}
	part.Disgraced = true
	return politics.Award{Merit: politics.Infamy, Count: 1, Deed: "leaving duties for " + q.Name}.Give(r, who)
}

// Compel is the sacrifice of free will: an impulse that a quester must follow (p. 127).
func (q *Quest) Compel(r *sheet.Rite, who *table.Combatant, deed string) error {
	part, err := q.Of(who)
	if err != nil {
		return err
	}
	part.Compelled = deed
	part.Urge++
	r.Announce("%s feels a compulsion: %s", who.Name, deed)
	r.Say("To refuse it is to fail the quest.")
	return nil
}

// Answer obeys a compulsion, or dooms the quest.
func (q *Quest) Answer(r *sheet.Rite, who *table.Combatant, obeys bool) error {
	part, err := q.Of(who)
	switch {
	case err != nil:
		return err
	case part.Compelled == "":
		return refusal.Newf("%s feels no compulsion now.", who.Name)
	case obeys:
		r.Announce("%s obeys: %s", who.Name, part.Compelled)
	default:
		q.Doomed, q.Stage, q.Scene.Legendary = true, Conclusion, false
		r.Announce("%s refuses the compulsion, and %s has failed", who.Name, q.Name)
	}
	part.Compelled = ""
	return nil
}
