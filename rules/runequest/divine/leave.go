package divine

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
)

// Leave quits a cult. An initiate becomes inactive, and keeps each divine spell for one more casting.
func Leave(r *sheet.Rite, member *sheet.Membership) error {
	cult := member.Cult
	switch {
	case member.Standing != "":
		return refusal.Newf("%s is already %s.", r.Who.Name, member)
	case member.Rank == cults.Lay:
		strike(r.Sheet, cult)
	default:
		member.Standing = sheet.Inactive
		r.Say("Its divine spells can be cast but not regained, and the god will not intervene.")
	}
	r.Conclude("%s leaves the cult of %s.", r.Who.Name, cult)
	return nil
}

// Excommunicate takes away a membership, its divine spells and the relics that hold its magic. Cult magic stays.
func Excommunicate(s *sheet.Sheet, cult string) (was bool) {
	if s.Membership(cult) == nil {
		return false
	}
	s.Divine.Drop(func(held sheet.Holding) bool { return s.CultOf(held) == cult })
	s.Relics = slices.DeleteFunc(s.Relics, func(relic sheet.Relic) bool {
		return relic.Cult == cult && (relic.Kind == sheet.AlliedSpirit || (relic.Kind == sheet.Matrix && len(relic.Divine) > 0))
	})
	if s.Favor.Cult == cult {
		s.Favor.Points = 0
	}
	strike(s, cult)
	return true
}

// strike first names each spell's cult, since an unnamed one goes by whichever membership comes first.
func strike(s *sheet.Sheet, cult string) {
	for at, held := range s.Divine {
		s.Divine[at].Cult = s.CultOf(held)
	}
	s.Cults = slices.DeleteFunc(s.Cults, func(member sheet.Membership) bool { return member.Cult == cult })
}
