package sorcery

import (
	"fmt"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const (
	// workingHours is how much of each day goes to a long ritual.
	workingHours = 8
	// sameRoom is the metres within which a Vessel is felt to be at hand.
	sameRoom = 10
)

// ritualSpan is how long the calendar moves for some hours of ritual.
func ritualSpan(hours int) table.GameTime {
	rests := (hours - 1) / workingHours
	return table.GameTime(rests)*table.Day + table.GameTime(hours-rests*workingHours)*table.Hour
}

func (d *design) ritualTime() string {
	hours := d.ritualHours()
	return "a ritual of " + prose.Count(hours, "hour") +
		prose.If(hours > workingHours, fmt.Sprintf(", over %d days of %d", core.RoundedUp(hours, workingHours), workingHours))
}

// isSending reports a ritual that carries its spell for kilometres.
func (d *design) isSending() bool { return d.shaping.Ritual && d.shaping.Parts[0].Range > 0 }

// sending words how a spell travels. It arrives as its ritual ends.
func (d *design) sending() string {
	if !d.isSending() || d.shaping.Uses(manipulation.Preparation) {
		return ""
	}
	kilometres := max(1, d.shaping.Shapes()[0].Metres/manipulation.Kilometre)
	speed := max(1, core.Nearest(kilometres, d.ritualHours()))
	return fmt.Sprintf("A sending: it arrives as the ritual ends, at about %d km an hour", speed)
}

// referVessel adds what the Vessel's rules leave to the GM about this casting.
func (d *design) referVessel() {
	var clause string
	switch {
	case d.shaping.Vested && d.isSending():
		clause = "Its Power comes back only if the spell ends or the Vessel touches its distant bearer."
	case d.shaping.Vested:
		clause = "While it lasts, sympathetic magic can reach its caster through it."
	case d.tasked:
		clause = "Only a spell that is made to go with this work can be kept so. It lasts while the work goes on. " +
			"/sorcery drop ends it, and /sorcery interrupt tests it after a surprise or the like."
	case d.keeping() == "" && d.lastsUntilReleased(0):
		clause = "It lasts until it is released, and you may charge more magic points for a long stretch."
	case d.keeping() == sheet.Attended:
		clause = "If anything interrupts the ritual, /sorcery interrupt ends the spell."
	case d.shaping.Vessel && d.keeping() == "" && d.Lasts > 0 && d.Spell.Timing != spells.Active:
		clause = "When its time is up, it comes apart over a few melee rounds."
	}
	d.Spell.Judge = prose.Join(" ", d.Spell.Judge, clause, prose.If(d.hasToken(), tokenClause))
	if d.shaping.Vessel && settings.StrictureBonus.Holds(d.Sheet.Homebrew) && !d.Sheet.Lapsed {
		d.Spell.Judge = prose.Join(" ", d.Spell.Judge, "For keeping their strictures, you may give its caster a bonus with modifier.")
	}
}

// SenseVessel tells a sorcerer roughly how far off their Vessel is, if a ritual of theirs could reach it.
func SenseVessel(r *sheet.Rite, distance string) error {
	s := r.Sheet
	if s.Vessel == "" {
		return refusal.Newf("%s has no Vessel outside the body.", r.Who.Name)
	}
	metres, isOne := manipulation.ParseDistance(distance)
	if !isOne {
		return refusal.Newf("Give a distance such as 300 m or 5 km, not \"%.30s\".", distance)
	}
	ritual := manipulation.Plan{Ritual: true}
	reach := func(levels int) int { return ritual.Reach(manipulation.BaseMetres, levels) }
	switch {
	case metres > reach(manipulation.Limit(levelIn(s, string(manipulation.Range)))):
		return r.Fail("%s cannot feel %s, which is beyond the reach of their rituals.", r.Who.Name, s.Vessel)
	case metres <= sameRoom:
		r.Announce("%s feels %s in the same room.", r.Who.Name, s.Vessel)
	default:
		levels := 1
		for reach(levels) < metres {
			levels++
		}
		far := reach(levels) / manipulation.Kilometre
		r.Announce("%s feels %s %d to %d km away.", r.Who.Name, s.Vessel, far/2, far)
	}
	r.AskGM("Tell them its general direction.")
	return nil
}
