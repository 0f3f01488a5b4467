package quests

import (
	"slices"

	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// An Ending is the GM's word on what a quest comes to (p. 129).
type Ending struct {
	Succeeded bool
	// Fame is for each who saw it through.
	Fame int
	// Forgiven takes back the quest's infamy, and Reinstated gives back the offices.
	Forgiven, Reinstated bool
}

// Conclude ends the quest for all who have had a part in it.
func (q *Quest) Conclude(r *sheet.Rite, party []*table.Combatant, e Ending) error {
	if e.Succeeded && q.Doomed {
		return refusal.Newf("A compulsion was refused, and so the quest has failed (p. 127). /undo can take that back.")
	}
	for _, who := range party {
		if err := q.settle(r, who, e); err != nil {
			return err
		}
	}
	for at := range r.Account {
		r.Account[at].Outcome = false
	}
	q.Stage = Conclusion
	if e.Succeeded {
		r.Conclude("%s is achieved", q.Name)
	} else {
		r.Conclude("%s ends in failure", q.Name)
	}
	return nil
}

func (q *Quest) settle(r *sheet.Rite, who *table.Combatant, e Ending) error {
	s, part := sheet.Of(who), q.Part(who.CharacterID)
	var awards []politics.Award
	if !part.Gone {
		release(who, part)
	}
	if !part.Gone && e.Fame > 0 {
		awards = append(awards, politics.Award{Merit: politics.QuestFame, Count: e.Fame, Deed: q.Name})
	}
	if part.Disgraced && e.Forgiven && s.Infamy > 0 {
		awards = append(awards, politics.Award{Merit: politics.Infamy, Count: -1})
	}
	for _, award := range awards {
		var aside sheet.Rite
		if err := award.Give(&aside, who); err != nil {
			return err
		}
		r.Add(aside.Account[:1])
	}
	if !part.Gone && e.Succeeded && s.Holds("", sheet.Champion) {
		r.AskGM("A champion earns another point of fame if the quest served the deity, was dangerous, and took 3 sessions or more.")
		politics.ReferFavor(r, who)
	}
	for _, office := range part.Offices {
		switch {
		case slices.Contains(s.Titles, office.Title):
		case e.Reinstated && len(s.Titles) < table.MaxListed:
			s.Titles = append(s.Titles, office.Title)
			s.Appoint(office)
			r.Say("%s is %s again.", who.Name, office.Title)
		default:
			r.Say("%s does not get back the office of %s.", who.Name, office.Title)
		}
	}
	return nil
}
