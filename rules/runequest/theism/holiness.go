package theism

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// An office is what a rank above initiate asks. Vacancy, holiness and ally are multiples of POW.
type office struct {
	years, points, skills, level int
	vacancy, holiness, ally      int
	// gift is in lunars.
	gift int
	dues string
}

var offices = map[cults.Rank]office{
	cults.Acolyte: {
		years: 2, points: 10, skills: 4, level: 50, vacancy: 5, holiness: 3, ally: 1, gift: 1000,
		dues: "The temple expects a gift worth 1,000 L, half of income and a day a week. Its next cult spell is free.",
	},
	cults.Priest: {
		years: 2, points: 10, skills: 4, level: 50, vacancy: 3, holiness: 3, ally: 1,
		dues: "The temple expects 90% of income and five days a week. " +
			"Its next cult spell is free, and each year so are another and a point of divine magic.",
	},
	cults.RuneLord: {
		years: 5, skills: 5, level: 90, vacancy: 5, holiness: 5, ally: 3,
		dues: "The temple expects 90% of income and five days a week. Its next cult spell is free, and so is one each year.",
	},
}

func testHoliness(r *sheet.Rite, petition Petition, from cults.Rank) (passed bool, err error) {
	s, cult, post := r.Sheet, petition.Cult, offices[petition.Rank]
	if err := cmp.Or(checkCalling(r, cult, petition.Rank), checkOffices(r, petition, from), checkMerit(r, petition)); err != nil {
		return false, err
	}
	if !petition.Vacant && !casting.Try(r, "Vacancy", s.Times(table.Power, post.vacancy), nil).Succeeded() {
		return false, r.Fail("%s finds no place open this year.", r.Who.Name)
	}
	if err := casting.Pay(r, post.gift); err != nil {
		return false, err
	}
	test, promoted := s.Times(table.Power, post.holiness), petition.Rank == cults.Priest && from == cults.Acolyte
	if promoted {
		test = almostSure
	}
	roll := casting.Try(r, "Test of Holiness", test, nil)
	if !roll.Succeeded() {
		return false, r.Fail("%s fails the Test of Holiness, and can ask again in a year.", r.Who.Name)
	}
	if petition.Rank == cults.Priest && !survives(r, cult, almostSure) {
		return false, nil
	}
	r.Say("%s", post.dues)
	if petition.Rank == cults.RuneLord {
		r.AskGM("The temple lends an enchanted weapon of its rune metal, and armor if it is rich, while they hold the rank: /item grant.")
	}
	hasAlly := slices.ContainsFunc(s.Relics, func(relic sheet.Relic) bool { return relic.Kind == sheet.AlliedSpirit })
	if !promoted && !hasAlly && roll.Value <= post.ally*s.Characteristic(table.Power) {
		r.Announce("%s sends an allied spirit. The GM gives its POW with /item grant.", cult.Name)
		r.AskGM("It lives in an object or is an awakened animal, and is an initiate. Their minds are linked within 100 m, " +
			"so a spell of the mind can reach it. It leaves a mortal who persists in heresy.")
		_, err = s.Keep(sheet.Relic{Name: "Allied Spirit", Kind: sheet.AlliedSpirit, Cult: cult.Name})
	}
	return true, err
}

func checkOffices(r *sheet.Rite, petition Petition, from cults.Rank) error {
	if from.Tier() < cults.Initiate.Tier() {
		return refusal.Newf("%s must first be an initiate of %s.", r.Who.Name, petition.Cult.Name)
	}
	if petition.Rank == cults.Priest && petition.Cult.ShamanPriests && !r.Sheet.IsShaman() {
		return refusal.Newf("Every priest of %s is a shaman, and %s is none.", petition.Cult.Name, r.Who.Name)
	}
	for _, member := range r.Sheet.Cults {
		if petition.Rank != cults.Acolyte && member.IsActive() && (member.Rank == cults.Priest || member.Rank == cults.RuneLord) {
			return refusal.Newf("%s is %s, and cannot also be a %s.", r.Who.Name, member, petition.Rank)
		}
	}
	return nil
}

// checkMerit takes someone who was an initiate before play began to have served their years.
func checkMerit(r *sheet.Rite, petition Petition) error {
	s, cult, post := r.Sheet, petition.Cult, offices[petition.Rank]
	isMastered := func(skill table.Ability) bool { return skill.Level >= post.level }
	mastered := len(table.Filter(cultSkills(s, cult), isMastered))
	hasMastered := func(listed string) bool {
		counts := func(name string) bool { return cults.Covers(listed, name) && isMastered(s.Ability(name)) }
		return slices.ContainsFunc(s.SkillNames(), counts)
	}
	// A priest's lore counts even where the cult's list leaves it out.
	if petition.Rank == cults.Priest && !cult.Values(cult.LoreSkill()) && hasMastered(cult.LoreSkill()) {
		mastered++
	}
	unused := pointsFrom(s, cult.Name, func(held sheet.Holding) int {
		spell, _ := spells.Divine.Get(s.Homebrew, held.Name)
		if _, offered := s.CultAs(cult.Name).Offers(s.Homebrew, spell); !offered || held.Is(sheet.OneUse) {
			return 0
		}
		return held.Ready()
	})
	switch served, known := s.Since(initiated(cult.Name), r.Now); {
	case known && served < table.Year*table.GameTime(post.years):
		return refusal.Newf("That takes %d years as an initiate, and %s has had %s.", post.years, r.Who.Name, served.Span())
	case unused < post.points:
		return refusal.Newf("That takes %d unused points of the cult's reusable divine magic, and %s has %d.",
			post.points, r.Who.Name, unused)
	case mastered < post.skills:
		return refusal.Newf("That takes %d cult skills at %d%%, and %s has %d.", post.skills, post.level, r.Who.Name, mastered)
	case petition.Rank == cults.Priest && (!hasMastered(ceremony) || !hasMastered(cult.LoreSkill())):
		return refusal.Newf("A priest needs both Ceremony and %s at %d%%.", cult.LoreSkill(), post.level)
	}
	return nil
}
