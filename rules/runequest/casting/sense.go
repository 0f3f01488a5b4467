package casting

import (
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// nearPower is how far a POW can be from the viewer's, and still look like it.
const nearPower = 5

// Sense turns on someone each spell of sensing that the character has up. Detect Truth counts only if they are lying.
func Sense(r *sheet.Rite, other *table.Combatant, lying bool) error {
	own, s := r.Sheet.Modifiers(), sheet.Of(other)
	if own.Has(spells.SecondSight) {
		r.Announce("Second Sight: %s %s.", other.Name, aura(s, r.Sheet.Characteristic(table.Power)))
	}
	if own.Has(spells.SoulSight) {
		r.Announce("Soul Sight: %s %s, has %d magic points, bears %s of spells, and is %s.",
			other.Name, aura(s, r.Sheet.Characteristic(table.Power)), s.MagicPoints(), Points(pointsBorne(s)), devotion(s))
	}
	for _, detection := range own.Of(spells.Detection) {
		wards, through := Pierce(r.Who, other, detection.Amount, r.Source)
		if through {
			r.Announce("%s can point to %s.", detection.Name, other.Name)
		} else {
			r.Announce("%s can tell that %s is in range, but not where.", detection.Name, other.Name)
		}
		r.Add(wards)
	}
	if own.Has(spells.Truth) {
		hear(r, other, lying)
	}
	if len(r.Account) == 0 {
		return refusal.Newf("%s has no Detect, Detect Truth, Second Sight or Soul Sight up.", r.Who.Name)
	}
	return nil
}

func hear(r *sheet.Rite, speaker *table.Combatant, lying bool) {
	if !lying {
		r.Announce("Detect Truth shows nothing, unless %s lies: add lying:true.", speaker.Name)
		return
	}
	roll := core.Overcome("Magic points", r.Sheet.MagicPoints(), sheet.Of(speaker).Characteristic(table.Power), r.Source)
	if r.Failed = !roll.Succeeded(); r.Failed {
		r.Announce("Detect Truth: %s's lie goes unnoticed.", speaker.Name)
	} else {
		r.Announce("Detect Truth: %s glows darkly to the god's initiates.", speaker.Name)
	}
	r.Rolled(r.Who, roll)
}

func aura(s *sheet.Sheet, viewer int) string {
	switch gap := s.Characteristic(table.Power) - viewer; {
	case !s.Has(table.Power):
		return "has no aura"
	case gap > nearPower:
		return "has much more POW"
	case gap < -nearPower:
		return "has much less POW"
	default:
		return fmt.Sprintf("has a POW within %d of the viewer's", nearPower)
	}
}

func pointsBorne(s *sheet.Sheet) (points int) {
	for _, effect := range s.Effects {
		points += effect.Magic.Points
	}
	return points
}

func devotion(s *sheet.Sheet) string {
	seen := "no initiate"
	for _, member := range s.Cults {
		if member.IsActive() {
			return "an active initiate"
		} else if member.Rank.Tier() > 0 {
			seen = "an inactive initiate"
		}
	}
	return seen
}
