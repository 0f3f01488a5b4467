package theism

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const ceremony = "Ceremony"

// cultSkills lists those that the character has, best first, and then the cult's others.
func cultSkills(s *sheet.Sheet, cult cults.Cult) (all []table.Ability) {
	for _, name := range s.SkillNames() {
		if s.IsCultSkill(cult, name) {
			all = append(all, s.Ability(name))
		}
	}
	slices.SortStableFunc(all, func(one, other table.Ability) int { return other.Level - one.Level })
	for _, name := range cult.Skills {
		if !slices.ContainsFunc(all, func(known table.Ability) bool { return cults.Covers(name, known.Name) }) {
			untrained := s.Ability(name)
			untrained.TakesChecks = false
			all = append(all, untrained)
		}
	}
	return all
}

func isRitual(cult cults.Cult, skill table.Ability) bool {
	return cults.Covers(ceremony, skill.Name) || cults.Covers(cult.LoreSkill(), skill.Name)
}

// testInitiate rolls the better of Ceremony and the cult's lore, and then the four best of the other cult skills.
func testInitiate(r *sheet.Rite, petition Petition) (passed bool, err error) {
	s, cult := r.Sheet, petition.Cult
	tested := cultSkills(s, cult)
	if err := cmp.Or(checkCalling(r, cult, cults.Initiate), table.Afford(r.Who, 1)); err != nil {
		return false, err
	}
	if err := casting.Pay(r, initiatesGift); err != nil {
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
		if casting.Try(r, "Test", tested[at%len(tested)], table.Modifiers{}.With(table.OnSkill, "goodwill", petition.Bonus)).Succeeded() {
			successes++
		}
	}
	r.AskGM("A handsome gift, good service or parents in the cult earn a modifier. A hard skill counts as two tests, an easy one as half.")
	if successes < skillsPassed {
		return false, r.Fail("%s passes %d of %s's %d tests, and needed %d. They can ask again in a year.",
			r.Who.Name, successes, cult.Name, skillsTested, skillsPassed)
	}
	dues := "a tenth of income, and a day every other week"
	if !cult.Has(cults.Initiate) {
		dues = "an acolyte's half of income, and a day each week"
	}
	r.Say("The temple expects a gift worth 50 L, and %s.", dues)
	return survives(r, cult, s.Times(table.Power, cult.Ordeal)), nil
}

func survives(r *sheet.Rite, cult cults.Cult, chance table.Ability) bool {
	if cult.Ordeal > 0 && !casting.Try(r, "Ordeal", chance, nil).Succeeded() {
		r.Sheet.Dead = true
		_ = r.Fail("%s does not survive the ordeal. %s", r.Who.Name, cult.Note)
	}
	return !r.Sheet.Dead
}

// almostSure fails only on 96-00.
var almostSure = table.Ability{Name: "Acceptance", Level: core.Percentile - 5}
