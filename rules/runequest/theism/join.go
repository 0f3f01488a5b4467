package theism

import (
	"cmp"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// An initiate passes three of five skill rolls.
const (
	skillsTested = 5
	skillsPassed = 3
	// initiatesGift is in lunars.
	initiatesGift = 50
)

// A Petition asks for a rank in a cult.
type Petition struct {
	Cult cults.Cult
	Rank cults.Rank
	// Bonus adds to an initiate's skill rolls.
	Bonus int
	// Vacant is the GM's word that there is a place, and Waived that there is no test at all.
	Vacant, Waived bool
}

// Join makes a lay member, tests for a higher rank, or retires a priest or a Rune Lord to acolyte.
func Join(r *sheet.Rite, petition Petition) error {
	cult, rank := petition.Cult, petition.Rank
	var now sheet.Membership
	if member := r.Sheet.Membership(cult.Name); member != nil {
		now = *member
	}
	if rank == cults.Initiate && !cult.Has(rank) && cult.Has(cults.Acolyte) {
		rank = cults.Acolyte
	}
	taken := []cults.Rank{rank}
	if now.Rank.Tier() < cults.Initiate.Tier() && rank != cults.Lay {
		taken = append(taken, cults.Initiate)
	}
	retires := rank == cults.Acolyte && (now.Rank == cults.Priest || now.Rank == cults.RuneLord)
	switch err := checkPetitioner(r, petition, taken); {
	case err != nil:
		return err
	case !cult.Has(rank):
		return refusal.Newf("The cult of %s has no %ss.", cult.Name, rank)
	case now.Standing != "":
		return refusal.Newf("%s is %s. The GM can take them back with /cult standing.", r.Who.Name, now)
	case rank == now.Rank || rank.Tier() < now.Rank.Tier():
		return refusal.Newf("%s is already %s.", r.Who.Name, now)
	case retires:
		r.AskGM("A priest who steps down for want of a congregation is one again on leading the high holy day's rites.")
		return setRank(r, cult, rank)
	}
	if rank == cults.Lay {
		r.AskGM("The cult expects a gift worth 1 to 10 L, except at a festival or from an associate's initiate.")
	} else if !petition.Waived {
		if passed, err := examine(r, petition, now.Rank); err != nil || !passed {
			return err
		}
	}
	return admit(r, cult, taken)
}

// admit gives the first of the ranks that are taken, and all that comes with each.
func admit(r *sheet.Rite, cult cults.Cult, taken []cults.Rank) error {
	rank := taken[0]
	if err := table.Afford(r.Who, 1); err != nil && slices.Contains(taken, cults.Initiate) {
		return err
	}
	if err := setRank(r, cult, rank); err != nil {
		return err
	}
	if slices.Contains(taken, cults.Initiate) {
		if err := initiate(r, cult); err != nil {
			return err
		}
	}
	if rank.Tier() > cults.Initiate.Tier() {
		r.Sheet.EarnFreeSpell(cult.Name, r.Now)
	}
	if rank == cults.RuneLord {
		r.Sheet.Note(ennobled(cult.Name), r.Now)
	}
	referConditions(r, cult, taken)
	return nil
}

func checkPetitioner(r *sheet.Rite, petition Petition, taken []cults.Rank) error {
	if err := casting.Undisturbed(r.Who); err != nil || petition.Waived {
		return err
	}
	return cmp.Or(checkOutcast(r, petition.Cult), r.Sheet.CheckOtherFaith(), checkConditions(r, petition.Cult, taken))
}

func examine(r *sheet.Rite, petition Petition, from cults.Rank) (passed bool, err error) {
	event := "refused by " + petition.Cult.Name
	if ago, has := r.Sheet.Since(event, r.Now); has && ago < table.Year && !r.ByGM {
		return false, refusal.Newf("%s can ask again in %s.", r.Who.Name, (table.Year - ago).Span())
	}
	if petition.Rank == cults.Initiate ||
		(!petition.Cult.Has(cults.Initiate) && from.Tier() < cults.Initiate.Tier() && petition.Rank == cults.Acolyte) {
		passed, err = testInitiate(r, petition)
	} else {
		passed, err = testHoliness(r, petition, from)
	}
	if err == nil && !passed {
		r.Sheet.Note(event, r.Now)
	}
	return passed, err
}

func setRank(r *sheet.Rite, cult cults.Cult, rank cults.Rank) error {
	r.Conclude("%s is now %s.", r.Who.Name, sheet.Membership{Cult: cult.Name, Rank: rank})
	if rank == cults.Priest {
		r.Sheet.Note(rewarded, r.Now)
	}
	if member := r.Sheet.Membership(cult.Name); member != nil {
		member.Rank = rank
		return nil
	}
	return r.Sheet.Join(sheet.Membership{Cult: cult.Name, Rank: rank})
}

func initiated(cult string) string { return "initiated into " + cult }

func ennobled(cult string) string { return "rune lord of " + cult }

// initiate takes the point of POW, and gives what spells there is room for.
func initiate(r *sheet.Rite, cult cults.Cult) error {
	if err := casting.Sacrifice(r, 1); err != nil {
		return err
	}
	r.Sheet.Note(initiated(cult.Name), r.Now)
	if r.Sheet.CheckTeachable() != nil {
		cult.Gifts, cult.Required = nil, nil
	}
	for _, gift := range cult.Gifts {
		name, points := spells.CutPoints(gift)
		if spell, _ := spells.Battle.Get(r.Sheet.Homebrew, name); battle.Give(r.Who, spell, max(points, spell.Least())) == nil {
			r.Say("The cult teaches %s for free.", gift)
		}
	}
	for _, required := range cult.Required {
		battle.Require(r, cult, required)
	}
	if cult.Duties != "" {
		r.Say("Its duties are %s.", cult.Duties)
	}
	if len(cult.Subcults) > 0 {
		subcults := prose.Each(cult.Subcults, func(subcult cults.Subcult) string { return subcult.Name })
		r.Say("/magic join also enters a subcult: %s.", names.Or(subcults))
	}
	return nil
}

// Leave quits a cult. An initiate becomes inactive, and keeps each divine spell for one more casting.
func Leave(r *sheet.Rite, member *sheet.Membership) error {
	cult := member.Cult
	switch {
	case r.Sheet.Dead:
		return refusal.Newf("%s is dead, and can renounce nothing.", r.Who.Name)
	case member.Standing != "":
		return refusal.Newf("%s is already %s.", r.Who.Name, member)
	case member.Rank == cults.Lay:
		removeMembership(r.Sheet, cult)
	default:
		member.Standing = sheet.Inactive
		r.Say("Its divine spells can be cast but not regained, and the god will not intervene.")
	}
	isAlly := func(relic sheet.Relic) bool {
		return relic.Kind == sheet.AlliedSpirit && (relic.Cult == "" || relic.Cult == cult)
	}
	if slices.ContainsFunc(r.Sheet.Relics, isAlly) {
		r.AskGM("The allied spirit chastises %s. If they persist it leaves, and the god calls for their excommunication.", r.Who.Name)
	}
	r.Conclude("%s leaves the cult of %s.", r.Who.Name, cult)
	return nil
}

// Excommunicate takes away a membership, its divine spells and the relics that hold its magic. Cult magic stays.
func Excommunicate(s *sheet.Sheet, cult string, now table.GameTime) (was bool) {
	if s.Membership(cult) == nil {
		return false
	}
	s.Divine.Drop(func(held sheet.Holding) bool { return s.CultOf(held) == cult })
	s.Relics = slices.DeleteFunc(s.Relics, func(relic sheet.Relic) bool {
		holdsSpirit := relic.Kind == sheet.AlliedSpirit || (relic.Kind == sheet.SpiritTrap && relic.Power > 0)
		return relic.Cult == cult && (holdsSpirit || (relic.Kind == sheet.Matrix && len(relic.Divine) > 0))
	})
	if s.Favor.Cult == cult {
		s.Favor.Points = 0
	}
	removeMembership(s, cult)
	s.Note(castOut(cult), now)
	return true
}

func castOut(cult string) string { return "cast out by " + cult }

func checkOutcast(r *sheet.Rite, cult cults.Cult) error {
	if _, was := r.Sheet.Since(castOut(cult.Name), r.Now); was {
		return refusal.Newf("%s has been cast out of the cult of %s for good. The GM can add allow:all.", r.Who.Name, cult.Name)
	}
	return nil
}

// removeMembership first names each spell's cult, since an unnamed one goes by whichever membership comes first.
func removeMembership(s *sheet.Sheet, cult string) {
	for at, held := range s.Divine {
		s.Divine[at].Cult = s.CultOf(held)
	}
	s.Cults = slices.DeleteFunc(s.Cults, func(member sheet.Membership) bool { return member.Cult == cult })
}
