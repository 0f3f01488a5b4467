// Package training is how adventurers get better between sessions: by teachers, by research, and by the POW gain roll.
package training

import (
	"cmp"
	"errors"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/market"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/selection"
)

const (
	// feeScale gives a teacher's lunars an hour, by the student's skill.
	feeScale = "Training Fee"
	// A day of study has ten hours, as a day of prayer does. A new skill takes as long as a High Magic spell.
	hoursInDay, newSkillHours = 10, 50
	// researchShare is the part of a teacher's fee that books and materials cost.
	researchShare = 4
	// highestTaught is as far as study takes a skill that experience can raise, unless it is one of the mind.
	highestTaught        = 75
	gainDie, newSkillDie = 3, 6
)

var (
	// assistantsSkills are what a shaman teaches in return for service.
	assistantsSkills = []string{"Summon", "Ceremony", "Enchant", "Spirit Combat", "Spirit Lore", "Spirit Sense"}
	// shamansSkills are taught only by a character's own shaman, or by a cult that lists them.
	shamansSkills = []string{"Spirit Combat", "Spirit Sense", "Spirit Dance", "Spirit Travel", "Spirit Speech"}
	// bodilessSkills are only for a spirit, or a shaman who can discorporate.
	bodilessSkills = []string{"Spirit Dance", "Spirit Travel"}
)

// An Offer is the terms on which a character can study a skill.
type Offer struct {
	Skill    string
	Level    int
	Research bool
	Takes    table.GameTime
	Lunars   int
	// Teacher is the character's own cult, school or tradition, if that teaches it.
	Teacher string
}

// Terms words the time and the price.
func (o Offer) Terms() string {
	price := cmp.Or(prose.If(o.Lunars == 0, "free"), sheet.Lunars.Words(o.Lunars))
	return prose.Dotted(o.Takes.Span(), price+prose.Optional(" from %s", o.Teacher))
}

// Subjects lists what a character might study: what their own teachers offer, the rest of their skills, and then any other.
func Subjects(s *sheet.Sheet) []string {
	all := slices.Clone(s.SkillsByLevel())
	for _, weapon := range s.Arms() {
		attack, _ := s.SkillWith(weapon, core.Attacking)
		parry, _ := s.SkillWith(weapon, core.Parrying)
		all = append(all, prose.If(weapon.Damage != "" && !weapon.Is(core.Shield), attack), prose.If(weapon.ArmorPoints > 0, parry))
	}
	isOne := func(name string) bool { return isOneSkill(s, name) }
	for _, member := range s.Cults {
		all = append(all, table.Filter(cults.Named(s.Homebrew, member.Cult).Skills, isOne)...)
	}
	all = selection.Union(all, table.Filter(s.StandardSkills(), isOne))
	isOffered := func(skill string) bool {
		teacher, _ := teacherOf(s, skill)
		return teacher != ""
	}
	return selection.Union(table.Filter(all, isOffered), all)
}

// isOneSkill is false for a name that stands for many, such as Craft or a cult's Sword Attack, and for one that is learned already.
// The skills of weapons are offered by the weapons that the character carries.
func isOneSkill(s *sheet.Sheet, name string) bool {
	skill := core.SkillNamed(s.Homebrew, name)
	_, learned := s.Learned(name)
	_, isOfAWeapon := core.WeaponOfSkill(s.Homebrew, name)
	isArms := isOfAWeapon || ((skill.Category == core.Attacking || skill.Category == core.Parrying) && skill.Base == 0)
	return !learned && !isArms && name != cults.SubstanceCraft && (!skill.Family || name != skill.Name)
}

// teacherOf returns who of the character's own teaches a skill, and the percentage of the fee that they ask.
func teacherOf(s *sheet.Sheet, skill string) (teacher string, share int) {
	const half = core.Percentile / 2
	share = core.Percentile
	for _, member := range s.Cults {
		cult := cults.Named(s.Homebrew, member.Cult)
		if !member.IsActive() || (!s.IsCultSkill(cult, skill) && !slices.Contains(cult.AlsoTrains, skill)) {
			continue
		}
		if member.Rank == cults.Priest || member.Rank == cults.RuneLord {
			return member.Cult, 0
		}
		teacher, share = member.Cult, half
	}
	switch {
	case s.IsSorcerer() && s.School != "" && isSorcery(s, skill) && sorcery.SchoolTeaches(s, skill):
		return s.School, half
	case s.Assistant && slices.Contains(assistantsSkills, skill):
		return "their shaman", 0
	case s.IsShaman() && core.SkillNamed(s.Homebrew, skill).Studied:
		return "their shaman", half
	}
	return teacher, share
}

func isSorcery(s *sheet.Sheet, skill string) bool {
	return slices.Contains(sorcery.Arts(), skill) || sorcery.CategoryOf(s.Homebrew, skill) == core.ReasoningSkills
}

func ceiling(s *sheet.Sheet, skill string) int {
	isOfTheMind := slices.Contains([]string{"knowledge", core.MagicSkills, core.ReasoningSkills}, sorcery.CategoryOf(s.Homebrew, skill))
	if isOfTheMind || core.SkillNamed(s.Homebrew, skill).Studied {
		return table.MaxLevel
	}
	return highestTaught
}

// Find returns the name of the skill that query means.
func Find(s *sheet.Sheet, query string) (string, error) {
	if name, listed := names.Exact(query, Subjects(s)); listed {
		return name, nil
	}
	ability, err := table.FindAbility(s, query)
	if errors.Is(err, names.ErrUnknown) {
		return names.Match("skill", query, Subjects(s))
	}
	if err == nil && ability.Characteristic {
		err = refusal.Newf("Only a skill can be studied, and %s is a characteristic.", ability.Name)
	}
	return ability.Name, err
}

// Quote gives the terms, or says why the character cannot study a skill. It takes an hour for each percentile that they have.
func Quote(s *sheet.Sheet, skill string, research bool) (Offer, error) {
	offer := Offer{Skill: skill, Level: s.Ability(skill).Level, Research: research}
	teacher, share := teacherOf(s, skill)
	if err := offer.check(s, teacher); err != nil {
		return offer, err
	}
	hours := sorcery.StudyHours(s, skill, cmp.Or(offer.Level, newSkillHours))
	fee := hours * max(0, core.Read(s.Homebrew, feeScale, offer.Level).Value)
	offer.Takes = table.GameTime(core.RoundedUp(hours, hoursInDay)) * table.Day
	if research {
		offer.Lunars = core.RoundedUp(fee, researchShare)
	} else {
		offer.Teacher, offer.Lunars = teacher, core.RoundedUp(fee*share, core.Percentile)
	}
	return offer, nil
}

func (o Offer) check(s *sheet.Sheet, teacher string) error {
	entry := core.SkillNamed(s.Homebrew, o.Skill)
	_, learned := s.Skills[o.Skill]
	lacking := s.Unteachable(entry.Category)
	limit := Limit(s.Homebrew, s.Ability(o.Skill))
	switch {
	case entry.Family && o.Skill == entry.Name && !learned:
		return refusal.Newf("Say which, in brackets: %s (…).", o.Skill)
	case lacking != "":
		return refusal.Newf("%s has no %s, and cannot learn %s.", s.Name, lacking, o.Skill)
	case s.Kind().Clumsy && o.Level >= limit:
		return refusal.Newf("A %s's %s stops at %d%%.", s.Species, o.Skill, limit)
	case o.Research && s.Kind().FixedIntelligence:
		return refusal.Newf("%s has no free INT, and learns only from a trainer: /checks train.", s.Name)
	case o.Level == 0 && isSorcery(s, o.Skill):
		return refusal.Newf("%s is started with /sorcery learn, and can then be trained.", o.Skill)
	case o.Level == 0 && o.Research:
		return refusal.Newf("%s knows nothing of %s, and needs a teacher to start: /checks train.", s.Name, o.Skill)
	case o.Level >= ceiling(s, o.Skill):
		return refusal.Newf("From %d%% on, only experience raises %s.", ceiling(s, o.Skill), o.Skill)
	case !learned && len(s.Skills) >= table.MaxSkills:
		return table.ErrTooManySkills
	}
	return o.checkStudent(s, teacher)
}

// checkStudent refuses a skill that is not for someone of the character's calling or vows.
func (o Offer) checkStudent(s *sheet.Sheet, teacher string) error {
	category := core.SkillNamed(s.Homebrew, o.Skill).Category
	peaceful := table.First(s.Sworn(), func(cult cults.Cult) bool { return cult.Peaceful })
	switch untaught := !o.Research && teacher == "" && !s.IsSpirit(); {
	case peaceful != nil && (category == core.Attacking || category == core.Parrying || o.Skill == "Martial Arts"):
		return refusal.Newf("An initiate of %s studies no weapon.", peaceful.Name)
	case untaught && slices.Contains(shamansSkills, o.Skill) && slices.Contains(assistantsSkills, o.Skill):
		return refusal.Newf("Only shamans, their assistants and certain cults are taught %s.", o.Skill)
	case untaught && slices.Contains(shamansSkills, o.Skill):
		return refusal.Newf("Only shamans and certain cults are taught %s.", o.Skill)
	case slices.Contains(bodilessSkills, o.Skill) && !s.IsSpirit() && s.Gift(traditions.Discorporation).Name == "":
		return refusal.Newf("Only a spirit, or a shaman who has Discorporation, can learn %s.", o.Skill)
	}
	return nil
}

// Begin pays for a study, which ends once its time has passed.
func Begin(r *sheet.Rite, offer Offer) error {
	s := r.Sheet
	if err := casting.Undisturbed(r.Who); err != nil {
		return err
	}
	if s.Study != nil {
		return refusal.Newf("%s is still %s, for %s more. The GM passes time with /campaign time.",
			r.Who.Name, s.Study, (s.Study.Until - r.Now).Span())
	}
	if err := casting.Waive(r, sorcery.StudyBar(s, offer.Skill)); err != nil {
		return err
	}
	if err := market.Rules.PurseOf(r.Who).Change(&r.Account, -offer.Lunars); err != nil {
		return err
	}
	s.Study = &sheet.Study{Skill: offer.Skill, Research: offer.Research, Until: r.Now + offer.Takes}
	r.Conclude("%s starts %s · %s", r.Who.Name, s.Study, offer.Terms())
	if s.IsShaman() && !offer.Research && slices.Contains(shamansSkills, offer.Skill) {
		r.AskGM("A strange shaman must first be befriended, with /shaman seek for:friendship, and is repaid in time or presents.")
	}
	r.NoteTime(offer.Takes)
	return nil
}

// Stop gives up a study. Its fee is not returned.
func Stop(r *sheet.Rite) error {
	if r.Sheet.Study == nil {
		return refusal.Newf("%s is studying nothing.", r.Who.Name)
	}
	r.Conclude("%s gives up %s.", r.Who.Name, r.Sheet.Study)
	r.Sheet.Study = nil
	return nil
}
