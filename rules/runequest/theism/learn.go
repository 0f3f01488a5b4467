package theism

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// priestsFee is in lunars a day.
const priestsFee = 16

// rewarded is the date up to which a priest has had the yearly free point.
const rewarded = "priest's free point"

// An Offering is POW for a spell.
type Offering struct {
	Spell spells.Spell
	// Points is 0 for one casting.
	Points int
	// Cult is empty for the first of the character's that has the spell.
	Cult   string
	Temple Temple
	// Allowed is the GM's word that the cult teaches it, here and to them.
	Allowed bool
}

// checkTemple takes a temple that is known only by its size for the associate's, if that is the teacher named.
func (o Offering) checkTemple(own *table.Homebrew, cult cults.Cult) error {
	if o.Temple.Cult == "" && o.Cult != "" && o.Cult == cult.Giver(own, o.Spell) {
		o.Temple.Name, o.Temple.Cult = "That temple", o.Cult
	}
	return o.Temple.check(own, cult, o.Spell)
}

// Learn sacrifices a point of POW for each point of a spell.
func Learn(r *sheet.Rite, offering Offering) error {
	s, spell, points := r.Sheet, offering.Spell, cmp.Or(offering.Points, offering.Spell.Least())
	member, noTeacher := teacherOf(r, offering)
	if err := cmp.Or(casting.Undisturbed(r.Who), spell.Whole(), s.CheckTeachable(), noTeacher); err != nil {
		return err
	}
	cult := s.CultAs(member.Cult)
	if !offering.Allowed {
		if err := cmp.Or(checkPupil(r, cult, member, spell), offering.checkTemple(s.Homebrew, cult)); err != nil {
			return err
		}
	}
	if spell.Undescribed && (offering.Points == 0 || !r.ByGM) {
		return refusal.Newf("The draft does not describe %s. The GM gives its points, or defines it with /campaign homebrew.", spell.Name)
	}
	power := points - freePoint(r, member)
	if err := table.Afford(r.Who, power); err != nil {
		return err
	}
	if err := Grant(s, spell, points, cult); err != nil {
		return err
	}
	r.Add(casting.Offer(r.Who, power, table.Success))
	days, fee := daysToLearn(spell, points), ""
	if member.Rank == cults.Initiate || member.Rank == cults.Acolyte {
		fee = fmt.Sprintf(", and %d L for the priest's time", days*priestsFee)
		if err := casting.Pay(r, days*priestsFee); err != nil {
			return err
		}
	}
	r.Conclude("%s learns %s of %s from %s.", r.Who.Name, casting.Points(points), spell.Name, cult.Name)
	r.Say("It takes %s%s.", (table.Day * table.GameTime(days)).Span(), fee)
	r.NoteTime(table.Day * table.GameTime(days))
	if cult.OneSpell && offering.Temple.Cult == "" {
		r.AskGM("Each temple of %s teaches a single spell, so this takes one that has %s.", cult.Name, spell.Name)
	}
	return nil
}

func daysToLearn(spell spells.Spell, points int) int {
	if spell.Ritual != "" {
		return points * int(table.Week/table.Day)
	}
	return points
}

// TeachAlly has an allied spirit sacrifice its own POW, as an initiate of the cult. Its mortal pays the priest.
func TeachAlly(r *sheet.Rite, offering Offering) error {
	s, spell, points := r.Sheet, offering.Spell, cmp.Or(offering.Points, offering.Spell.Least())
	ally := table.First(s.Relics, func(relic sheet.Relic) bool { return relic.Kind == sheet.AlliedSpirit })
	if ally == nil {
		return refusal.Newf("%s has no allied spirit.", r.Who.Name)
	}
	offering.Cult = cmp.Or(ally.Cult, offering.Cult)
	member, noTeacher := teacherOf(r, offering)
	if err := cmp.Or(casting.Undisturbed(r.Who), noTeacher); err != nil {
		return err
	}
	cult, pupil := s.CultAs(member.Cult), sheet.Membership{Cult: member.Cult, Rank: cults.Initiate}
	if !offering.Allowed {
		if err := cmp.Or(checkPupil(r, cult, pupil, spell), offering.checkTemple(s.Homebrew, cult)); err != nil {
			return err
		}
	}
	if ally.Power <= points {
		return refusal.Newf("That takes %d POW, and %s has %d, of which 1 must be left.", points, ally.Name, ally.Power)
	}
	mind := sheet.New(s.Homebrew)
	mind.Divine = ally.Divine
	days := daysToLearn(spell, points)
	if err := cmp.Or(Grant(mind, spell, points, cults.Cult{}), casting.Pay(r, days*priestsFee)); err != nil {
		return err
	}
	r.Figured(r.Who, "", fmt.Sprintf("%s's POW %d → %d", ally.Name, ally.Power, ally.Power-points))
	ally.Divine, ally.Power, ally.Points = mind.Divine, ally.Power-points, min(ally.Points, ally.Power-points)
	r.Conclude("%s's ally learns %s of %s from %s.", r.Who.Name, casting.Points(points), spell.Name, cult.Name)
	r.Say("It takes %s, and %d L for the priest's time.", (table.Day * table.GameTime(days)).Span(), days*priestsFee)
	return nil
}

// freePoint takes one that a priest has earned, at the end of each year in office, and not yet used.
func freePoint(r *sheet.Rite, member sheet.Membership) int {
	ago, has := r.Sheet.Since(rewarded, r.Now)
	if !has {
		ago = r.Now
	}
	last := (r.Now - ago) / table.Year
	if member.Rank != cults.Priest || last >= r.Now/table.Year {
		return 0
	}
	r.Sheet.Note(rewarded, (last+1)*table.Year)
	r.Say("One point is free, for a year of leading worship.")
	return 1
}

// Grant adds points of a spell to a sheet, as from a cult, which may be blank.
func Grant(s *sheet.Sheet, spell spells.Spell, points int, cult cults.Cult) error {
	if points < spell.Least() || (!spell.Variable && points%spell.Least() != 0) {
		return refusal.Newf("%s is learned %s at a time.", spell.Name, casting.Points(spell.Least()))
	}
	held := sheet.Holding{Name: spell.Name, Points: points}
	if s.CultOf(held) != cult.Name {
		held.Cult = cult.Name
	}
	if cult.IsOneUse(s.Homebrew, spell) {
		held.Marks = []string{sheet.OneUse}
	}
	if err := spell.Whole(); err != nil {
		return err
	}
	return s.Divine.Add(held)
}

func teacherOf(r *sheet.Rite, offering Offering) (found sheet.Membership, err error) {
	named := r.Sheet.Membership(offering.Cult)
	isOutsider := named == nil || !named.IsActive()
	for _, member := range r.Sheet.Cults {
		isGift := isOutsider && r.Sheet.CultAs(member.Cult).Giver(r.Sheet.Homebrew, offering.Spell) == offering.Cult
		if !member.IsActive() || (offering.Cult != "" && member.Cult != offering.Cult && !isGift) {
			continue
		}
		if _, offered := cults.Named(r.Sheet.Homebrew, member.Cult).Offers(r.Sheet.Homebrew, offering.Spell); offered {
			return member, nil
		}
		found = cmp.Or(found, member)
	}
	if found.Cult == "" {
		return found, refusal.Newf("Only an initiate in good standing learns a cult's divine magic, and %s is not one. See /magic join.",
			r.Who.Name)
	}
	return found, nil
}

func checkPupil(r *sheet.Rite, cult cults.Cult, member sheet.Membership, spell spells.Spell) error {
	own, role := r.Sheet.Homebrew, member.Rank
	if r.Sheet.IsShaman() && len(cult.ShamanSpells) > 0 {
		role = cults.Priest
	}
	switch _, offered := cult.Offers(own, spell); {
	case !offered || cult.Bans(own, spell):
		return refusal.Newf("%s does not teach %s. /magic cult lists what it does, and the GM can add allow:all.", cult.Name, spell.Name)
	case spell.Base == "Find" && isNoSubstance(own, spell.Subject):
		return refusal.Newf("Find is for a substance, and %s is none. The GM can add allow:all.", spell.Subject)
	case r.Sheet.Forbidder(spell) != "":
		return refusal.Newf("%s forbids %s.", r.Sheet.Forbidder(spell), spell.Name)
	case !cult.Teaches(own, spell, role):
		return refusal.Newf("%s does not teach %s to a %s such as %s. /magic cult says who learns what.",
			cult.Name, spell.Name, member.Rank, r.Who.Name)
	case cult.IsOneUse(own, spell) && member.Rank == cults.Initiate:
		return refusal.Newf("%s is one-use, and so not for initiates.", spell.Name)
	case member.Rank == cults.Initiate && slices.Contains(spell.Only.ProvenIn, cult.Name):
		return refusal.Newf("An initiate must prove themselves to the cult before learning %s. The GM then adds allow:all.", spell.Name)
	}
	return nil
}

// isNoSubstance is true of what only Detect seeks: magic, or a kind of creature.
func isNoSubstance(own *table.Homebrew, subject string) bool {
	_, isCreature := creatures.Shelf.Named(own, subject)
	return isCreature || slices.Contains([]string{"Magic", "Undead", "Life", "Spirit", "Chaos"}, subject)
}
