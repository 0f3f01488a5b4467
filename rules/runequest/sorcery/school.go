package sorcery

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// Enroll enters a school, and so its sect. Changing it is the GM's to allow.
func Enroll(r *sheet.Rite, school schools.School) error {
	old := r.Sheet.School
	if old == school.Name || (old != "" && !r.ByGM) {
		return refusal.Newf("%s belongs to %s, and only the GM can change that.", r.Who.Name, old)
	}
	if sect := r.Sheet.Sect; sect != "" && school.Sect != "" && sect != school.Sect && !r.ByGM {
		return refusal.Newf("%s is a school of the %s, and %s is of the %s. Only the GM can change that.",
			school.Name, school.Sect, r.Who.Name, sect)
	}
	if school.Sect != "" {
		r.Sheet.Sect = ""
	}
	r.Sheet.School, r.Sheet.FormerSchool = school.Name, cmp.Or(r.Sheet.FormerSchool, old)
	r.Announce("%s enters %s.", r.Who.Name, school.Name)
	if old != "" {
		r.Say("A style is hard to unlearn: what %s does not teach takes twice as long to study.", r.Sheet.FormerSchool)
	}
	r.Refer(school.Heading())
	referStrictures(r)
	return nil
}

// Convert joins a sect without a school. Changing it is the GM's to allow.
func Convert(r *sheet.Rite, sect schools.Sect) error {
	s := r.Sheet
	switch old := s.Faith().Name; {
	case old == sect.Name || (old != "" && !r.ByGM):
		return refusal.Newf("%s is of the %s, and only the GM can change that.", r.Who.Name, old)
	case sect.OneGod && (s.IsShaman() || slices.ContainsFunc(s.Cults, sheet.Membership.IsActive)):
		return refusal.Newf("The %s have no shamans, and worship no other god. %s must give that up first.", sect.Name, r.Who.Name)
	}
	s.Sect = sect.Name
	r.Announce("%s is now of the %s.", r.Who.Name, sect.Name)
	if sect.Solace > 0 && s.Skills[solace] == 0 && len(s.Skills) < table.MaxSkills {
		s.Skills[solace] = max(1, sect.Solace+s.CategoryModifier(core.ReasoningSkills))
		r.Figured(r.Who, "", fmt.Sprintf("Solace starts at %d%%", s.Skills[solace]))
	}
	r.Refer(sect.Heading())
	referStrictures(r)
	return nil
}

func referStrictures(r *sheet.Rite) {
	if settings.Vessel.IsOn(r.Sheet.Homebrew) {
		r.AskGM("Most sorcerers have strictures, as the Rokari are celibate and shun wine and many meats. " +
			"For one who gives them up: /character set field:lapsed yes")
	}
}

// Teaches reports whether a school has a spell. Someone without a school finds teachers of all but the schools' secrets.
func Teaches(own *table.Homebrew, school schools.School, spell spells.Spell) bool {
	common := spell.Common && !isRare(own, spell)
	if school.Name == "" {
		return !isSecret(own, spell)
	}
	class, as := "", []string{spell.Name}
	switch {
	case !common:
	case spell.Ritual != "":
		class = "ritual"
	case spell.Is(low):
		class = low
	default:
		class = high
	}
	if sort := sortOf(own, spell); sort != "" {
		as = append(as, spell.Base+" "+sort)
	}
	if twin := darkNames[spell.Subject]; twin != "" {
		as = append(as, spell.Base+" "+twin)
	}
	return school.Teaches(class, as...)
}

// darkNames are the two words that the schools' lists use for one element.
var darkNames = map[string]string{"Dark": "Darkness", "Darkness": "Dark"}

// isSecret reports a spell that is not common, and that some school has as its own.
func isSecret(own *table.Homebrew, spell spells.Spell) bool {
	has := func(school schools.School) bool { return school.Teaches("", spell.Name) }
	return !spell.Common && slices.ContainsFunc(schools.Shelf.All(own), has)
}

// isCultSorcery reports a spell that one of the character's cults teaches, whatever their school.
func isCultSorcery(s *sheet.Sheet, spell spells.Spell) bool {
	return slices.ContainsFunc(s.Sworn(), func(cult cults.Cult) bool {
		// A cult's list may use a spell's other name.
		proper := prose.Each(cult.Sorcery, func(name string) string {
			listed, _ := Book.Get(s.Homebrew, name)
			return cmp.Or(listed.Name, name)
		})
		return Teaches(s.Homebrew, schools.School{Entry: cult.Entry, Spells: proper}, spell)
	})
}

// isForeign reports whether a spell is in another style than the one that the character was first trained in.
func isForeign(s *sheet.Sheet, spell spells.Spell) bool {
	school, _ := schools.Shelf.Get(s.Homebrew, cmp.Or(s.FormerSchool, s.School))
	return !Teaches(s.Homebrew, school, spell)
}

// StudyHours scales the hours that a medium skill takes. Each level of difficulty doubles them, as it does for a matrix:
// Low Magic is easy, and the advanced manipulations are hard. Another school's style is one level harder.
func StudyHours(s *sheet.Sheet, skill string, medium int) int {
	spell, isSpell := spellOfSkill(s.Homebrew, skill)
	art := manipulation.Art(skill)
	switch {
	case isSpell && isForeign(s, spell):
		return byClass(spell, medium, 4*medium, 2*medium)
	case isSpell:
		return byClass(spell, core.RoundedUp(medium, 2), 2*medium, medium)
	case art != manipulation.Intensity && slices.Contains(manipulation.Arts, art):
		return 2 * medium
	default:
		return medium
	}
}

// referStanding tells the GM of a casting that the character's school or sect does not allow.
func referStanding(p *casting.Plan) {
	s, name := p.Sheet, p.Caster.Name
	var breach string
	switch {
	case p.Caster.Side != table.Party || p.IsGranted():
	case s.College().Forbids(p.Spell.Name):
		breach = s.School + " forbids this spell, and " + name + " may answer for it."
	case s.Faith().Forbids(p.Spell.Name):
		breach = "The " + s.Faith().Name + " forbid this spell, and " + name + " may answer for it."
	}
	p.Spell.Judge = prose.Join(" ", p.Spell.Judge, breach)
	referStation(p)
}

// banOn words the ban of the character's school or sect on a spell, if there is one.
func banOn(s *sheet.Sheet, spell spells.Spell) string {
	switch school, sect := s.College(), s.Faith(); {
	case school.Forbids(spell.Name):
		return school.Name + " forbids " + spell.Name + "."
	case sect.Forbids(spell.Name):
		return "The " + sect.Name + " forbid " + spell.Name + "."
	}
	return ""
}

// objection is why the character's cult, school or sect does not let them learn a spell, or empty.
func objection(s *sheet.Sheet, spell spells.Spell) string {
	switch school, sect := s.College(), s.Faith(); {
	case s.Forbidder(spell) != "":
		return s.Forbidder(spell) + " forbids it."
	case banOn(s, spell) != "":
		return banOn(s, spell)
	case spell.Name == solace && !sect.Malkioni:
		return "Only the Malkioni can learn Solace. /sorcery school joins a sect."
	case slices.Contains(matrixSpells(s), spell.Name) || isCultSorcery(s, spell):
		return ""
	case spell.Is(high) && settings.Vessel.IsOn(s.Homebrew) && !s.IsSorcerer():
		return "A novice is taught only Low Magic, until a master takes them as an apprentice."
	case Teaches(s.Homebrew, school, spell):
		return ""
	default:
		return cmp.Or(school.Name, "An unaligned teacher") + " does not teach " + spell.Name + "."
	}
}

func mayLearnSpell(r *sheet.Rite, spell spells.Spell) error {
	s := r.Sheet
	if err := casting.Waive(r, objection(s, spell)); err != nil {
		return err
	}
	const matrixHours = 50
	hours := StudyHours(s, spell.Name, matrixHours)
	if isForeign(s, spell) {
		r.Say("It is in another school's style, and so one level harder: study takes twice as long.")
	}
	switch {
	case slices.Contains(matrixSpells(s), spell.Name):
		r.Say("That takes %d hours of study of the matrix.", hours)
		r.NoteTime(table.Hour * table.GameTime(hours))
	case isSecret(s.Homebrew, spell) && !Teaches(s.Homebrew, s.College(), spell):
		r.AskGM("It is another school's secret. A member who is caught teaching it is cursed, and is never taught there again.")
	case isRare(s.Homebrew, spell) && s.School == "":
		r.AskGM("This version of %s is uncommon, and its teachers hard to find.", spell.Base)
	}
	if doubt := cmp.Or(doubtOf(s, spell), teachersTerms(s, spell)); doubt != "" {
		r.AskGM("%s", doubt)
	}
	return nil
}

// teachersTerms are for the GM to hold someone to who is no sorcerer, and learns from neither a matrix nor their cult.
func teachersTerms(s *sheet.Sheet, spell spells.Spell) string {
	_, hasTeacher := s.Since(foundTeacher, 0)
	switch {
	case s.IsSorcerer() || slices.Contains(matrixSpells(s), spell.Name) || isCultSorcery(s, spell):
	case spell.Is(high):
		return "High Magic is usually kept to the upper classes."
	case !hasTeacher && s.School == "" && s.Sect == "":
		return fmt.Sprintf("A foreigner or a stranger must first find a willing teacher, and give %d L: /sorcery seek for:teacher.",
			teachersGift)
	}
	return ""
}
