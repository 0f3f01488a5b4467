package market

import (
	"cmp"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
)

// tithes are the percentages of their income that each rank owes.
var tithes = map[cults.Rank]int{cults.Initiate: 10, cults.Acolyte: 50, cults.Priest: 90, cults.RuneLord: 90}

// Due returns what a character owes on their untithed income, and the cults that it goes to. It is never more than the income.
func Due(s *sheet.Sheet) (lunars int, to []string) {
	share := 0
	for _, member := range s.Cults {
		if member.IsActive() {
			share += tithes[member.Rank]
			to = append(to, member.Cult)
		}
	}
	return s.Untithed * min(share, core.Percentile) / core.Percentile, to
}

// Tithe pays so much of what is due or, with 0, all of it. Any more is a gift.
func Tithe(r *sheet.Rite, lunars int) error {
	s := r.Sheet
	due, to := Due(s)
	switch {
	case len(to) == 0:
		return refusal.Newf("%s is no cult's initiate, and owes no tithe.", r.Who.Name)
	case due == 0 && lunars == 0:
		return refusal.Newf("%s owes no tithe. Give an amount to make a gift.", r.Who.Name)
	}
	lunars = cmp.Or(lunars, due)
	if err := Rules.PurseOf(r.Who).Change(&r.Account, -lunars); err != nil {
		return err
	}
	if lunars >= due {
		s.Untithed = 0
	} else {
		s.Untithed = core.RoundedUp(s.Untithed*(due-lunars), due)
		r.Say("%s is still owed.", sheet.Lunars.Words(due-lunars))
	}
	r.Conclude("%s gives %s to the temple of %s.", r.Who.Name, sheet.Lunars.Words(lunars), prose.And(to))
	return nil
}
