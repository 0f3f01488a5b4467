package theism

import (
	"cmp"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// A Day is the occasion of a service.
type Day string

const (
	Weekly      Day = "weekly"
	HolyDay     Day = "holy day"
	HighHolyDay Day = "high holy day"
)

func (d Day) service() string { return string(d) + " service" }

// wait is the time from one such day to the next, if it brings a POW gain roll.
func (d Day) wait() table.GameTime {
	return map[Day]table.GameTime{HolyDay: table.Season, HighHolyDay: table.Year}[d]
}

// Serve leads worship, with the Worship spell and a Ceremony roll.
func Serve(r *sheet.Rite, d Devotion, day Day, congregation []*table.Combatant) error {
	worship := "Worship " + d.Member.Cult
	if err := cmp.Or(checkService(r, d.Member, day), casting.Unbarred(r.Who, worship), casting.Undisturbed(r.Who)); err != nil {
		return err
	}
	source := r.Sheet.DivineSource(worship, 1)
	if source.Ready(worship) == 0 {
		return refusal.Newf("%s needs a point of %s ready.", r.Who.Name, worship)
	}
	source.Spend(worship, 1, false)
	if !casting.Try(r, "", r.Sheet.Ability("Ceremony", "cast"), nil).Succeeded() {
		return r.Fail("%s falters in the worship of %s.", r.Who.Name, d.Member.Cult)
	}
	observe(r, d, day, congregation)
	r.Conclude("%s leads the %s worship of %s.", r.Who.Name, day, d.Member.Cult)
	return nil
}

func checkService(r *sheet.Rite, leader sheet.Membership, day Day) error {
	wait := day.wait()
	switch ago, has := r.Sheet.Since(day.service(), r.Now); {
	case leader.Rank.Tier() < cults.Acolyte.Tier() || !leader.IsActive():
		return refusal.Newf("Only an acolyte, priest or Rune Lord in good standing leads worship.")
	case has && ago < wait && !r.ByGM:
		return refusal.Newf("The next %s is in %s.", day, (wait - ago).Span())
	}
	return nil
}

// observe is what a service brings, on holy ground: a POW gain roll for its leader on a holy day, and on the high one for all.
func observe(r *sheet.Rite, d Devotion, day Day, congregation []*table.Combatant) {
	if ago, has := r.Sheet.Since(day.service(), r.Now); has && ago < day.wait() {
		r.AskGM("The next %s is not due for %s. If this is too soon, /undo it.", day, (day.wait() - ago).Span())
	}
	r.Sheet.Note(day.service(), r.Now)
	switch {
	case day == Weekly:
		return
	case d.Temple.Size == cults.Site && !r.Sheet.Modifiers().Has(spells.Hallowed):
		r.Say("The ground is neither a temple nor Sanctified, so nobody gains by it.")
		return
	case day == HolyDay:
		r.Add(sheet.GainPower(r.Who, r.Source))
		return
	}
	for _, who := range congregation {
		if member := sheet.Of(who).Membership(d.Member.Cult); member != nil {
			own := r.By(who)
			// Whoever cannot take part is passed over.
			if Celebrate(own, Devotion{Member: *member, Temple: d.Temple}, who == r.Who) == nil {
				r.Add(own.Account)
			}
		}
	}
	r.AskGM("All of the party who are in the cult count as present. If one was away, take back their gain with /character set.")
	r.AskGM("Reusable spells that are cast during the rites come back at their end: cast them with free:true. " +
		"The god may restore more to the devout.")
	// Only a priest, past or present, has that date.
	if _, wasPriest := r.Sheet.Since(rewarded, r.Now); wasPriest && d.Member.Rank == cults.Acolyte {
		r.AskGM("If %s stepped down for want of a congregation, this restores them: /magic join cult:%s rank:priest allow:all",
			r.Who.Name, d.Member.Cult)
	}
}
