package theism

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const lordsDie = 10

// Hooks end a god's favor with the crisis, date each death, and forget the extended spells that have run out.
var Hooks = table.Hooks{
	EpisodeEnds: func(_ *table.Fight, who *table.Combatant, _ dice.Source) (account table.Account) {
		s := sheet.Of(who)
		if s.Favor.Points > 0 {
			account.Figured(who, "What was left of "+s.Favor.Cult+"'s aid fades from "+who.Name+".", "")
		}
		s.Favor = sheet.Favor{}
		return account
	},
	TimePasses: func(fight *table.Fight, who *table.Combatant, since table.GameTime, _ dice.Source) table.Account {
		s := sheet.Of(who)
		noteDeath(s, since)
		noteMaimings(s, since)
		s.Bonds = slices.DeleteFunc(s.Bonds, func(bond sheet.Bond) bool { return bond.Until <= fight.Now })
		return nil
	},
}

// Intervene calls on a god, even from unconsciousness or death. Piety is what the GM adds to the multiplier.
func Intervene(r *sheet.Rite, member sheet.Membership, piety int) error {
	s, power := r.Sheet, r.Sheet.Characteristics[table.Power]
	switch reason := s.Forbidding(spells.Praying); {
	case !member.IsActive():
		return refusal.Newf("%s hears only initiates in good standing, and %s is not one.", member.Cult, r.Who.Name)
	case reason != "":
		return refusal.Newf("%s keeps %s from calling on any god.", reason, r.Who.Name)
	case s.Favor.Asked && !r.ByGM:
		return refusal.Newf("%s has already called in this episode. If things have changed enough, the GM can call again for them.",
			r.Who.Name)
	}
	sides, times := core.Percentile, 2
	if _, favored := s.Since(favoredBy(member.Cult), r.Now); member.Rank == cults.RuneLord || (favored && member.Rank == cults.Priest) {
		sides = lordsDie
	}
	if member.Rank == cults.RuneLord || member.Rank == cults.Priest {
		times++
	}
	face := r.Source.Roll(sides)
	s.Favor.Asked = true
	r.Figured(r.Who, "", fmt.Sprintf("d%d %d against POW %d", sides, face, power))
	if face > power {
		return r.Fail("%s calls, and %s does not answer.", r.Who.Name, member.Cult)
	}
	r.Add(casting.Offer(r.Who, face, table.Success))
	granted := max(0, times+piety) * max(face, s.Divine.Total())
	s.Favor.Cult, s.Favor.Points = member.Cult, min(s.Favor.Points+granted, table.MaxLevel)
	r.Conclude("%s is heard: %s grants %s of divine magic.", r.Who.Name, member.Cult, casting.Points(granted))
	r.Say("Until the episode ends, /cast spends them on the god's spells, known or not. " +
		"with:intervention spends them in place of the caster's own magic.")
	r.AskGM("It works only in desperate need. The god may instead heal, restore spells or carry off up to 10 worshippers, " +
		"within their domain: never striking a mortal, nor into an enemy's stronghold, and seldom for outsiders.")
	for _, who := range r.Around() {
		if body := sheet.Of(who); body.Dead && body.FinalCult() != "" {
			r.AskGM("Not even this brings back %s, an initiate of %s.", who.Name, body.FinalCult())
		}
	}
	if face == power {
		s.Dead = true
		casting.LoseSoul(s, r.Now)
		r.Announce("In exchange %s takes %s's soul.", member.Cult, r.Who.Name)
	}
	return nil
}

func favoredBy(cult string) string { return "favored by " + cult }

// Favor gives a devout priest a Rune Lord's chance of being heard.
func Favor(r *sheet.Rite, member sheet.Membership) error {
	if member.Rank != cults.Priest || !member.IsActive() {
		return refusal.Newf("That gift is for a priest in good standing, and %s is %s.", r.Who.Name, member)
	}
	r.Sheet.Note(favoredBy(member.Cult), r.Now)
	r.Conclude("%s now calls on %s with a d10, as a Rune Lord does.", r.Who.Name, member.Cult)
	return nil
}

// pointsFrom adds up some measure of the divine spells that came from a cult.
func pointsFrom(s *sheet.Sheet, cult string, measure func(sheet.Holding) int) (points int) {
	for _, held := range s.Divine {
		if s.CultOf(held) == cult {
			points += measure(held)
		}
	}
	return points
}
