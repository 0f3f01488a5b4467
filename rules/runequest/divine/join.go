package divine

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// An initiate passes three of five skill rolls.
const (
	skillsTested = 5
	skillsPassed = 3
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
func Join(r *casting.Rite, petition Petition) error {
	cult, rank := petition.Cult, petition.Rank
	var now sheet.Membership
	if member := r.Sheet.Membership(cult.Name); member != nil {
		now = *member
	}
	if rank == cults.Initiate && !cult.Has(rank) && cult.Has(cults.Acolyte) {
		rank = cults.Acolyte
	}
	retires := rank == cults.Acolyte && (now.Rank == cults.Priest || now.Rank == cults.RuneLord)
	switch err := r.Undisturbed(); {
	case err != nil:
		return err
	case !cult.Has(rank):
		return refusal.Newf("The cult of %s has no %ss.", cult.Name, rank)
	case now.Standing != "":
		return refusal.Newf("%s is %s. The GM can take them back with /cult standing.", r.Who.Name, now)
	case rank == now.Rank || rank.Tier() < now.Rank.Tier():
		return refusal.Newf("%s is already %s.", r.Who.Name, now)
	case rank == cults.Lay || retires:
		return seat(r, cult, rank)
	}
	if !petition.Waived {
		if passed, err := examine(r, petition, now.Rank); err != nil || !passed {
			return err
		}
	}
	if now.Rank.Tier() < cults.Initiate.Tier() {
		if err := initiate(r, cult); err != nil {
			return err
		}
	}
	return seat(r, cult, rank)
}

func examine(r *casting.Rite, petition Petition, from cults.Rank) (passed bool, err error) {
	event := "refused by " + petition.Cult.Name
	if ago, has := r.Sheet.Since(event, r.Fight.Now); has && ago < table.Year && !r.ByGM {
		return false, refusal.Newf("%s can ask again in %s.", r.Who.Name, (table.Year - ago).Span())
	}
	if petition.Rank == cults.Initiate || (!petition.Cult.Has(cults.Initiate) && from.Tier() < cults.Initiate.Tier() && petition.Rank == cults.Acolyte) {
		passed, err = testInitiate(r, petition)
	} else {
		passed, err = testHoliness(r, petition, from)
	}
	if err == nil && !passed {
		r.Sheet.Note(event, r.Fight.Now)
	}
	return passed, err
}

func seat(r *casting.Rite, cult cults.Cult, rank cults.Rank) error {
	r.Conclude("is now %s.", sheet.Membership{Cult: cult.Name, Rank: rank})
	if member := r.Sheet.Membership(cult.Name); member != nil {
		member.Rank = rank
		return nil
	}
	return r.Sheet.Join(sheet.Membership{Cult: cult.Name, Rank: rank})
}

func initiated(cult string) string { return "initiated into " + cult }

// initiate takes the point of POW, and gives what spells there is room for.
func initiate(r *casting.Rite, cult cults.Cult) error {
	if err := casting.Afford(r.Who, 1); err != nil {
		return err
	}
	r.Add(casting.Offer(r.Who, 1, table.Success))
	r.Sheet.Note(initiated(cult.Name), r.Fight.Now)
	for _, gift := range cult.Gifts {
		name, points := spells.CutPoints(gift)
		if spell, _ := spells.Battle.Get(r.Sheet.Homebrew, name); battle.Give(r.Who, spell, max(points, spell.Least())) == nil {
			r.Say("The cult teaches %s for free.", gift)
		}
	}
	return nil
}

// cultSkills lists those that the character has, best first, and then the cult's others.
func cultSkills(s *sheet.Sheet, cult cults.Cult) (all []table.Ability) {
	for _, name := range s.SkillNames() {
		if cult.Values(name) {
			all = append(all, s.Ability(name))
		}
	}
	slices.SortStableFunc(all, func(one, other table.Ability) int { return other.Level - one.Level })
	for _, name := range cult.Skills {
		if !slices.ContainsFunc(all, func(known table.Ability) bool { return cults.Cult{Skills: []string{name}}.Values(known.Name) }) {
			untrained := s.Ability(name)
			untrained.TakesChecks = false
			all = append(all, untrained)
		}
	}
	return all
}

func isRitual(cult cults.Cult, skill table.Ability) bool {
	return cults.Cult{Skills: []string{"Ceremony", cult.Name + " Lore"}}.Values(skill.Name)
}

// testInitiate rolls the better of Ceremony and the cult's lore, and then the four best of the other cult skills.
func testInitiate(r *casting.Rite, petition Petition) (passed bool, err error) {
	s, cult := r.Sheet, petition.Cult
	tested := cultSkills(s, cult)
	if err := cmp.Or(checkCalling(r, cult), casting.Afford(r.Who, 1)); err != nil {
		return false, err
	}
	if tested[0].Level < cult.Mastery {
		return false, refusal.Newf("An initiate of %s needs %d%% in a cult skill.", cult.Name, cult.Mastery)
	}
	if at := slices.IndexFunc(tested, func(skill table.Ability) bool { return isRitual(cult, skill) }); at > 0 {
		tested = slices.Concat(tested[at:at+1], tested[:at], tested[at+1:])
	}
	successes := 0
	for at := range skillsTested {
		if r.Try("Test", tested[at%len(tested)], table.Modifiers{}.With(table.OnSkill, "goodwill", petition.Bonus)).Succeeded() {
			successes++
		}
	}
	if successes < skillsPassed {
		r.Fail("passes %d of %s's %d tests, and needed %d. They can ask again in a year.", successes, cult.Name, skillsTested, skillsPassed)
		return false, nil
	}
	r.Say("The temple expects a gift worth 50 L, and a tenth of income and free time.")
	return survives(r, cult, s.Times(table.Power, cult.Ordeal)), nil
}

func survives(r *casting.Rite, cult cults.Cult, chance table.Ability) bool {
	if cult.Ordeal > 0 && !r.Try("Ordeal", chance, nil).Succeeded() {
		r.Sheet.Dead = true
		r.Fail("does not survive the ordeal.")
	}
	return !r.Sheet.Dead
}

// almostSure fails only on 96-00.
var almostSure = table.Ability{Name: "Acceptance", Level: core.Percentile - 5}

func checkCalling(r *casting.Rite, cult cults.Cult) error {
	s := r.Sheet
	for calling, follows := range map[string]bool{"shaman": s.IsShaman(), "sorcerer": s.IsSorcerer() && !s.IsShaman()} {
		if follows && !slices.Contains(cult.Admits, calling) {
			return refusal.Newf("The cult of %s takes no %s.", cult.Name, calling)
		}
	}
	for _, member := range s.Cults {
		if member.IsActive() && member.Cult != cult.Name && !cult.IsFriendOf(cults.Named(s.Homebrew, member.Cult)) && !r.ByGM {
			return refusal.Newf("%s and %s are not associated. If they are compatible, the GM can hold the test.", cult.Name, member.Cult)
		}
	}
	return nil
}
