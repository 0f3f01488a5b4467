package sorcery

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// usualLore helps to start a spell in Vessel sorcery, unless the GM names another skill.
const usualLore = "Sorcery Lore"

// solaceBase is that of Solace among the Malkioni.
const solaceBase = 30

func Arts() []string { return append(table.WordsOf(allArts...), transferSkill) }

// A Lesson is a spell or a manipulation to be learned.
type Lesson struct {
	Name string
	// Bonus is the GM's figure in place of the learner's category modifier, and Skill theirs in place of it all.
	Bonus *int
	Skill int
	// Related lists lores, of which the best helps in a Vessel campaign.
	Related string
}

// Learn starts a skill. Any teacher gives what a matrix does: 1d6 and the bonus.
func Learn(r *sheet.Rite, lesson Lesson) error {
	s := r.Sheet
	if err := cmp.Or(casting.Undisturbed(r.Who), s.CheckTeachable()); err != nil {
		return err
	}
	if s.ShunsSorcery() {
		if err := casting.Waive(r, "No elf is known to use sorcery."); err != nil {
			return err
		}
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
	_, isSpell := spellOfSkill(s.Homebrew, name)
	byLore := isSpell && settings.Vessel.IsOn(s.Homebrew)
	if byLore {
		bonus = s.CategoryModifier(core.MagicSkills)
	}
	if lesson.Bonus != nil {
		bonus = *lesson.Bonus
	}
	switch {
	case level > 0:
	case name == solace:
		level = solaceBase + bonus
	case lesson.Related != "":
		related, err := bestOf(s, names.Split(lesson.Related))
		if err != nil {
			return err
		}
		if !settings.Vessel.IsOn(s.Homebrew) {
			return refusal.Newf("A related skill counts only in Vessel sorcery.")
		}
		level = bonus + core.Nearest(related, 5)
	case byLore:
		level = bonus + core.Nearest(s.Ability(usualLore).Level, 5)
	default:
		level = r.Source.Roll(6) + bonus
	}
	s.Skills[name] = max(1, level)
	r.Announce("%s learns %s, at %d%%.", r.Who.Name, name, s.Skills[name])
	return nil
}

func bestOf(s *sheet.Sheet, skills []string) (best int, err error) {
	for _, name := range skills {
		ability, err := table.FindAbility(s, name)
		if err != nil {
			return 0, err
		}
		best = max(best, ability.Level)
	}
	return best, nil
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
	switch bar := StudyBar(s, name); {
	case !slices.Contains(manipulation.Arts, art):
		if s.VestedPower == 0 || !settings.Vessel.IsOn(s.Homebrew) {
			return refusal.Newf("%s belongs to Vessel sorcery, and needs some vested Power.", name)
		}
		r.AskGM("Only some schools teach %s.", name)
	case bar != "":
		return casting.Waive(r, bar)
	case s.School != "" && !SchoolTeaches(s, name):
		return casting.Waive(r, s.School+" does not teach "+name+".")
	}
	return nil
}

// StudyBar is why a character may not study a manipulation or a spell at all, or empty.
func StudyBar(s *sheet.Sheet, skill string) string {
	spell, isSpell := spellOfSkill(s.Homebrew, skill)
	switch art := manipulation.Art(skill); {
	case isSpell:
		return banOn(s, spell)
	case art == manipulation.Intensity || !slices.Contains(manipulation.Arts, art):
	case !s.IsSorcerer():
		return "Only an apprentice or an adept can learn " + skill + ". To look for a master: /sorcery seek for:master."
	case !isApt(s):
		return fmt.Sprintf("%s takes a Magic modifier of %+d%%.", skill, LeastAptitude)
	}
	return ""
}

// SchoolTeaches is false of a spell or an advanced manipulation that is not on the list of the character's school.
func SchoolTeaches(s *sheet.Sheet, skill string) bool {
	if spell, isSpell := spellOfSkill(s.Homebrew, skill); isSpell {
		return Teaches(s.Homebrew, s.College(), spell)
	}
	art := manipulation.Art(skill)
	return art == manipulation.Intensity || !slices.Contains(manipulation.Arts, art) || slices.Contains(s.College().Manipulations, art)
}

// LeastAptitude is the Magic modifier that an apprentice needs.
const LeastAptitude = 10

func isApt(s *sheet.Sheet) bool { return s.CategoryModifier(core.MagicSkills) >= LeastAptitude }

// teachersGift is the lunars that a stranger gives to be taught Low Magic.
const teachersGift = 100

const foundTeacher = "found a teacher of Low Magic"

// SeekTeacher looks for someone who will teach Low Magic: for a season among the civilized, or a year in the wilds.
func SeekTeacher(r *sheet.Rite, wilds bool) error {
	times, span, takes := 5, "season", table.Season
	if wilds {
		times, span, takes = 1, "year", table.Year
	}
	gift := teachersGift
	if purse := r.Sheet.Lunars; purse != nil && *purse < gift {
		reason := fmt.Sprintf("A teacher expects a gift worth %d L, and %s has %d.", gift, r.Who.Name, *purse)
		if err := casting.Waive(r, reason); err != nil {
			return err
		}
		gift = 0
	}
	r.NoteTime(takes)
	if !casting.Roll(r, r.Sheet.Times(table.Power, times)).Succeeded() {
		return r.Fail("%s finds no teacher this %s.", r.Who.Name, span)
	}
	r.Sheet.Note(foundTeacher, r.Now)
	r.Announce("After a %s, %s finds a teacher, who expects a gift worth %d L.", span, r.Who.Name, teachersGift)
	if settings.Vessel.IsOn(r.Sheet.Homebrew) {
		r.AskGM(fees)
	}
	return casting.Pay(r, gift)
}

// soughtMaster is the event of a search that failed.
const soughtMaster = "Sought a master"

// SeekMaster is a year's search for an apprenticeship, which costs a point of Power.
// Bonus is the applicant's Magic modifier.
func SeekMaster(r *sheet.Rite, name string, bonus int) error {
	if bonus < LeastAptitude {
		return refusal.Newf("An apprentice needs a Magic modifier of %+d%%, and %s has %+d%%.", LeastAptitude, r.Who.Name, bonus)
	}
	if r.Sheet.IsSorcerer() {
		return refusal.Newf("%s is a sorcerer already.", r.Who.Name)
	}
	if err := cmp.Or(r.Sheet.CheckCalling(cults.Sorcerer), table.Afford(r.Who, 1)); err != nil {
		return err
	}
	if ago, was := r.Sheet.Since(soughtMaster, r.Now); was && ago < table.Year {
		reason := fmt.Sprintf("That roll is made once a year, and the next is in %s.", (table.Year - ago).Span())
		if err := casting.Waive(r, reason); err != nil {
			return err
		}
	}
	r.NoteTime(table.Year)
	if !casting.Roll(r, r.Sheet.Times(table.Power, 3)).Succeeded() {
		r.Sheet.Note(soughtMaster, r.Now)
		return r.Fail("%s finds no master this year.", r.Who.Name)
	}
	r.Add(bond(r.Sheet, name))
	for _, who := range r.Around() {
		if names.Same(who.Name, name) && who.Side == table.Party {
			referMastery(&r.Account, sheet.Of(who))
		}
	}
	if settings.Vessel.IsOn(r.Sheet.Homebrew) {
		r.AskGM(fees)
	}
	r.AskGM("Masters are found only among the civilized, and most ask for Read Own Language at 30%%. The term is seven years or more.")
	return nil
}

// referMastery tells the GM of a master who lacks the usual figures for that under the Vessel's rules.
func referMastery(account *table.Account, master *sheet.Sheet) {
	if settings.Vessel.IsOn(master.Homebrew) && RankOf(master) < Master {
		account.AskGM("Only a master may take apprentices, and %s may not be one. %s", master.Name, Journeyman.Next())
	}
}

func bond(apprentice *sheet.Sheet, master string) table.Account {
	apprentice.Sacrifice(1)
	apprentice.Master = master
	return table.Account{
		{Text: fmt.Sprintf("%s gives a point of Power, and is bonded to %s as an apprentice.", apprentice.Name, master), Outcome: true},
	}
}
