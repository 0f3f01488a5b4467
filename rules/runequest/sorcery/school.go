package sorcery

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const solace = "Solace"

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
	return nil
}

// Teaches reports whether a school has a spell. Someone without a school finds teachers of all that is common.
func Teaches(own *table.Homebrew, school schools.School, spell spells.Spell) bool {
	common := spell.Common && !isRare(own, spell)
	if school.Name == "" {
		return spell.Common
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
	return school.Teaches(class, as...)
}

// IsForeign reports whether a skill is a spell in another style than the one that the character was first trained in.
// That is one level harder to learn, and so takes twice as long.
func IsForeign(s *sheet.Sheet, skill string) bool {
	spell, isOne := spellOfSkill(s.Homebrew, skill)
	school, trained := schools.Shelf.Get(s.Homebrew, cmp.Or(s.FormerSchool, s.School))
	return isOne && trained && !Teaches(s.Homebrew, school, spell)
}

// objection is why the character's school or sect does not let them learn a spell, or empty.
func objection(s *sheet.Sheet, spell spells.Spell) string {
	switch school, sect := s.College(), s.Faith(); {
	case school.Forbids(spell.Name):
		return school.Name + " forbids " + spell.Name + "."
	case sect.Forbids(spell.Name):
		return "The " + sect.Name + " forbid " + spell.Name + "."
	case spell.Name == solace && !sect.Malkioni:
		return "Only the Malkioni can learn Solace. /sorcery school joins a sect."
	case slices.Contains(matrixSpells(s), spell.Name) || Teaches(s.Homebrew, school, spell):
		return ""
	default:
		return cmp.Or(school.Name, "An unaligned teacher") + " does not teach " + spell.Name + "."
	}
}

// waive refuses a player for a reason, and reminds the GM of what they overrule.
func waive(r *sheet.Rite, reason string) error {
	if !r.ByGM {
		return refusal.Newf("%s The GM can allow it.", reason)
	}
	r.AskGM("%s You have overruled that; /undo takes it back.", reason)
	return nil
}

func mayLearnSpell(r *sheet.Rite, spell spells.Spell) error {
	s := r.Sheet
	if reason := objection(s, spell); reason != "" {
		if err := waive(r, reason); err != nil {
			return err
		}
	}
	hours := byClass(spell, 25, 100, 50)
	if IsForeign(s, spell.Name) {
		hours *= 2
		r.Say("It is in another school's style, and so one level harder: study takes twice as long.")
	}
	switch {
	case slices.Contains(matrixSpells(s), spell.Name):
		r.Say("That takes %d hours of study of the matrix.", hours)
		r.NoteTime(table.Hour * table.GameTime(hours))
	case !spell.Common && !Teaches(s.Homebrew, s.College(), spell):
		r.AskGM("It is another school's secret. A member who is caught teaching it is cursed, and is never taught there again.")
	case isRare(s.Homebrew, spell) && s.School == "":
		r.AskGM("This version of %s is uncommon, and its teachers hard to find.", spell.Base)
	}
	return nil
}
