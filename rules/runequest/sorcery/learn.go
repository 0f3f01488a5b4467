package sorcery

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// solaceBase is that of Solace among the Malkioni.
const solaceBase = 30

func Arts() []string { return append(table.WordsOf(allArts...), transferSkill) }

// A Lesson is a spell or a manipulation to be learned.
type Lesson struct {
	Name string
	// Bonus is the GM's figure in place of the learner's category modifier, and Skill theirs in place of it all.
	Bonus *int
	Skill int
	// Related is a lore that helps in a Vessel campaign.
	Related string
}

// Learn starts a skill. Any teacher gives what a matrix does: 1d6 and the bonus.
func Learn(r *sheet.Rite, lesson Lesson) error {
	s := r.Sheet
	if err := cmp.Or(casting.Undisturbed(r.Who), s.CheckTeachable()); err != nil {
		return err
	}
	name, err := subjectOf(r, lesson.Name)
	if err != nil {
		return err
	}
	if level := s.Skills[skillFor(s, name)]; level > 0 {
		return refusal.Newf("%s has %s at %d%% already.", r.Who.Name, name, level)
	}
	if len(s.Skills) >= table.MaxSkills {
		return refusal.Newf("A sheet holds at most %d skills.", table.MaxSkills)
	}
	level, bonus := lesson.Skill, s.CategoryModifier(CategoryOf(s.Homebrew, name))
	if lesson.Bonus != nil {
		bonus = *lesson.Bonus
	}
	switch {
	case level > 0:
	case name == "Solace":
		level = solaceBase + bonus
	case lesson.Related != "":
		related, err := table.FindAbility(s, lesson.Related)
		if err != nil {
			return err
		}
		if !settings.Vessel.IsOn(s.Homebrew) {
			return refusal.Newf("A related skill counts only in Vessel sorcery.")
		}
		level = bonus + core.Nearest(related.Level, 5)
	default:
		level = r.Source.Roll(6) + bonus
	}
	s.Skills[name] = max(1, level)
	r.Announce("%s learns %s, at %d%%.", r.Who.Name, name, s.Skills[name])
	return nil
}

// subjectOf returns the proper name of what the character may learn.
func subjectOf(r *sheet.Rite, query string) (string, error) {
	if art, isOne := names.Exact(query, Arts()); isOne {
		return art, mayLearnArt(r, art)
	}
	spell, err := spells.Match(r.Sheet.Homebrew, query, spells.Repertoire{Book: Book})
	if err != nil {
		if art, unknown := names.Match("manipulation", query, Arts()); unknown == nil {
			return art, mayLearnArt(r, art)
		}
		return "", err
	}
	if err := cmp.Or(spell.Whole(), checkMeant(query, spell)); err != nil {
		return "", err
	}
	return spell.Name, mayLearnSpell(r, spell)
}

func mayLearnArt(r *sheet.Rite, name string) error {
	s, art := r.Sheet, manipulation.Art(name)
	switch school := s.College(); {
	case !slices.Contains(manipulation.Arts, art):
		if s.VestedPower == 0 || !settings.Vessel.IsOn(s.Homebrew) {
			return refusal.Newf("%s belongs to Vessel sorcery, and needs some vested Power.", name)
		}
	case r.ByGM || art == manipulation.Intensity:
	case !s.IsSorcerer():
		return refusal.Newf("Only an apprentice or an adept can learn %s. /sorcery seek for:master looks for one.", name)
	case school.Name != "" && !slices.Contains(school.Manipulations, art):
		return refusal.Newf("%s does not teach %s.", school.Name, name)
	}
	return nil
}

func mayLearnSpell(r *sheet.Rite, spell spells.Spell) error {
	s := r.Sheet
	school := s.College()
	switch {
	case school.Forbids(spell.Name) && !r.ByGM:
		return refusal.Newf("%s forbids %s.", school.Name, spell.Name)
	case slices.Contains(matrixSpells(s), spell.Name):
		r.Say("That takes %d hours of study of the matrix.", studyHours(spell))
		r.NoteTime(table.Hour * table.GameTime(studyHours(spell)))
	case Teaches(s.Homebrew, school, spell):
	case r.ByGM && school.Name != "":
		r.Say("%s does not teach it, so it is one level harder to train.", school.Name)
	case !r.ByGM:
		return refusal.Newf("%s does not teach %s. The GM can allow it.", cmp.Or(school.Name, "An unaligned teacher"), spell.Name)
	}
	return nil
}

// Teaches reports whether a school has a spell. Someone without a school finds teachers of all that is common.
func Teaches(own *table.Homebrew, school schools.School, spell spells.Spell) bool {
	if school.Name == "" {
		return spell.Common
	}
	class, as := "", []string{spell.Name}
	switch {
	case !spell.Common:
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

func studyHours(spell spells.Spell) int { return byClass(spell, 25, 100, 50) }

// LeastAptitude is the Magic modifier that an apprentice needs.
const LeastAptitude = 10

// SeekTeacher looks for someone who will teach Low Magic: for a season among the civilized, or a year in the wilds.
func SeekTeacher(r *sheet.Rite, wilds bool) error {
	times, span := 5, "season"
	if wilds {
		times, span = 1, "year"
	}
	if !casting.Roll(r, r.Sheet.Times(table.Power, times)).Succeeded() {
		return r.Fail("%s finds no teacher this %s.", r.Who.Name, span)
	}
	r.Announce("After a %s, %s finds a teacher, who expects a gift worth 100 L.", span, r.Who.Name)
	return nil
}

// SeekMaster is a year's search for an apprenticeship, which costs a point of Power.
// Bonus is the applicant's Magic modifier.
func SeekMaster(r *sheet.Rite, name string, bonus int) error {
	if bonus < LeastAptitude {
		return refusal.Newf("An apprentice needs a Magic modifier of %+d%%, and %s has %+d%%.", LeastAptitude, r.Who.Name, bonus)
	}
	if r.Sheet.IsSorcerer() {
		return refusal.Newf("%s is a sorcerer already.", r.Who.Name)
	}
	if err := table.Afford(r.Who, 1); err != nil {
		return err
	}
	if !casting.Roll(r, r.Sheet.Times(table.Power, 3)).Succeeded() {
		return r.Fail("%s finds no master this year.", r.Who.Name)
	}
	r.Add(bond(r.Sheet, name))
	r.Say("A master asks for a Magic modifier of +10%% and, as a rule, Read Own Language at 30%%.")
	return nil
}

func bond(apprentice *sheet.Sheet, master string) table.Account {
	apprentice.Sacrifice(1)
	apprentice.Master = master
	return table.Account{
		{Text: fmt.Sprintf("%s gives a point of Power, and is bonded to %s as an apprentice.", apprentice.Name, master), Outcome: true},
	}
}

// Enroll enters a school. Changing it is the GM's to allow.
func Enroll(r *sheet.Rite, school schools.School) error {
	if old := r.Sheet.School; old == school.Name || (old != "" && !r.ByGM) {
		return refusal.Newf("%s belongs to %s, and only the GM can change that.", r.Who.Name, old)
	}
	r.Sheet.School = school.Name
	r.Announce("%s enters %s.", r.Who.Name, school.Name)
	return nil
}
