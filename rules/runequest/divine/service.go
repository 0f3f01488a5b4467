package divine

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// A Day is the occasion of a service.
type Day string

// The days.
const (
	Weekly      Day = "weekly"
	HolyDay     Day = "holy day"
	HighHolyDay Day = "high holy day"
)

// Serve leads worship, with the Worship spell and a Ceremony roll. On the high holy day the congregation celebrates too.
func Serve(r *sheet.Rite, d Devotion, day Day, congregation []*table.Combatant) error {
	s, worship, event := r.Sheet, "Worship "+d.Member.Cult, string(day)+" service"
	wait := map[Day]table.GameTime{HolyDay: table.Season, HighHolyDay: table.Year}[day]
	switch ago, has := s.Since(event, r.Fight.Now); {
	case d.Member.Rank.Tier() < cults.Acolyte.Tier() || !d.Member.IsActive():
		return refusal.Newf("Only an acolyte, priest or Rune Lord in good standing leads worship.")
	case s.Divine.Ready(worship) == 0:
		return refusal.Newf("%s needs a point of %s ready.", r.Who.Name, worship)
	case has && ago < wait && !r.ByGM:
		return refusal.Newf("The next %s is in %s.", day, (wait - ago).Span())
	}
	if err := casting.Undisturbed(r.Who); err != nil {
		return err
	}
	s.Divine.Spend(worship, 1, false)
	if !casting.Try(r, "", s.Ability("Ceremony", "cast"), nil).Succeeded() {
		return r.Fail("%s falters in the worship of %s.", r.Who.Name, d.Member.Cult)
	}
	if s.Note(event, r.Fight.Now); day == HolyDay {
		r.Add(sheet.GainPower(r.Who, r.Source))
	}
	for _, who := range congregation {
		if member := sheet.Of(who).Membership(d.Member.Cult); member != nil && day == HighHolyDay {
			own := r.By(who)
			// Whoever cannot take part is passed over.
			if Celebrate(own, Devotion{Member: *member, Temple: d.Temple}, who == r.Who) == nil {
				r.Add(own.Account)
			}
		}
	}
	r.Conclude("%s leads the %s worship of %s.", r.Who.Name, day, d.Member.Cult)
	return nil
}
