package creation

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/schools"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/selection"
)

const extraSkills = 2

// handy are skills that any adventurer has a use for.
var handy = []string{
	"Spot", "Hide", "Listen", "Ride", "Climb", "Herbalism", "Insight", "Bargain", "Fast Talk", "Unarmed Combat",
	"Street Wisdom", "Tracking",
}

// skillsOf lists an archetype's skills with the player's choices filled in.
func (d *Draft) skillsOf(archetype Archetype) (filled []string) {
	fill := strings.NewReplacer("{attack}", d.arms.attack, "{parry}", d.arms.parry, "{missile}", d.arms.missile,
		"{language}", d.Language, "{cult}", d.deity(), "{school}", d.School, "{tradition}", d.Tradition)
	for _, name := range archetype.Skills {
		if name == cultSkillsSlot {
			filled = append(filled, d.CultSkills.Taken...)
		} else {
			filled = append(filled, fill.Replace(name))
		}
	}
	return selection.Union(filled)
}

// tiers are the levels of the primary archetype's skills, and of the lowest archetype's (p. 24).
func (d *Draft) tiers() (primary, lowest int) {
	primary = cmp.Or(d.choices.Skill, Middle.Skill())
	if d.Secondary.Name == "" {
		return primary, primary
	}
	return primary - step, primary - 2*step
}

func (d *Draft) learnArchetypes() error {
	if d.choices.Benchmark == nil {
		primary, lowest := d.tiers()
		d.learn(primary, d.skillsOf(d.Primary)...)
		d.learn(lowest, d.skillsOf(d.Secondary)...)
	}
	return nil
}

// inherit gives what the species is born with, where nothing learned is better (p. 130).
func (d *Draft) inherit() error {
	for name, level := range d.Sheet.Kind().Birthright(d.Sheet.Homebrew) {
		d.learn(level, name)
	}
	return nil
}

// learn keeps the higher level of a skill that comes twice.
func (d *Draft) learn(level int, learned ...string) {
	for _, name := range learned {
		if known, ok := names.Exact(name, d.Sheet.SkillNames()); ok {
			name = known
		}
		d.Sheet.Skills[name] = max(d.Sheet.Skills[name], level)
	}
}

// selectSkills gives the skills of the player's choice, and the native language (p. 26).
func (d *Draft) selectSkills() error {
	var levels []int
	if d.choices.Benchmark != nil {
		levels = d.choices.Benchmark.Levels
	} else if !d.IsPeasant() {
		_, lowest := d.tiers()
		levels = slices.Repeat([]int{lowest - step}, extraSkills)
	}
	d.Skills = selection.Selection{Offered: d.suggestions(), Max: len(levels)}
	if err := d.Skills.Take("skills", d.choices.Skills, d.skillNamed); err != nil {
		return err
	}
	d.Skills.Fill(len(levels))
	for at, name := range d.Skills.Taken {
		d.learn(levels[at], name)
	}
	for _, name := range d.needed() {
		if _, known := names.Exact(name, d.Sheet.SkillNames()); !known {
			return refusal.Newf("This character's magic needs %s, which must be among their chosen skills. They can choose %d.",
				name, len(levels))
		}
	}
	d.learn(d.Sheet.Characteristics[table.Intelligence], d.nativeSkill())
	return nil
}

// needed lists the skills without which the character's magic would be of no use.
func (d *Draft) needed() (all []string) {
	if d.Practices(Sorcery) {
		all = append(all, sorceryLore)
	}
	for _, cult := range d.Cults {
		all = append(all, cults.LoreOf(cult.Worships()))
	}
	return all
}

// skillNamed forgives what names do. A skill that the table lacks is allowed as typed (p. 26).
func (d *Draft) skillNamed(query string) (string, error) {
	if key, ok := table.CharacteristicNamed(query); ok {
		return "", refusal.Newf("%s is a characteristic, not a skill.", key.Name())
	}
	likely := sheet.New(d.Sheet.Homebrew)
	likely.Skills = map[string]int{}
	for _, name := range slices.Concat(d.skillsOf(d.Primary), d.skillsOf(d.Secondary), d.needed(), d.SorcerySpells.Offered) {
		likely.Skills[name] = 0
	}
	ability, err := table.FindAbility(likely, likely.UsualName(query))
	name := d.specialised(ability.Name)
	if errors.Is(err, names.ErrUnknown) || ability.Characteristic {
		name, err = names.Tidy("skill", query)
	}
	if spell, _ := spells.Shelf.Get(d.Sheet.Homebrew, name); spell.Kind == spells.Sorcery && !d.Practices(Sorcery) {
		return "", refusal.Newf("%s is a spell, which only a Sorcerer can choose as a skill (p. 26).", spell.Name)
	}
	if _, known := names.Exact(name, d.Sheet.SkillNames()); known && err == nil {
		return "", refusal.Newf("This character has %s already. Choose another skill.", name)
	}
	return name, err
}

// suggestions lists skills that the character lacks, the most useful first.
func (d *Draft) suggestions() []string {
	var background, rites, common []string
	if d.choices.Benchmark != nil {
		// An archetype's leading skills get the best levels, ahead of those to fight with.
		const leading = 3
		own := d.skillsOf(d.Primary)
		background = slices.Concat(own[:min(leading, len(own))], d.needed(), d.arms.melee(), own, d.skillsOf(d.Secondary))
	}
	if len(d.Cults) > 0 {
		rites = []string{ceremony}
	}
	for _, skill := range skills.Shelf.All(d.Sheet.Homebrew) {
		if skill.Kind != skills.Lore && skill.Kind != skills.Language && skill.Kind != skills.Shamanic && !skill.Heroic {
			common = append(common, skill.Name)
		}
	}
	all := selection.Union(background, d.needed(), d.arms.melee(), rites, []string{d.arms.missile}, handy, common)
	return slices.DeleteFunc(all, func(name string) bool {
		_, known := d.Sheet.Skills[name]
		return known || name == d.nativeSkill() || slices.Contains(d.Sheet.Kind().Innate, name)
	})
}

const (
	language = "Language and Custom"
	// usualCulture is that of the book's examples.
	usualCulture = "Kayan"
)

func (d *Draft) chooseSpecialities() error {
	own, usual := d.Sheet.Homebrew, cmp.Or(d.Sheet.Species, usualCulture)
	for _, name := range slices.Sorted(maps.Keys(d.Sheet.Kind().Abilities)) {
		if spoken, ok := strings.CutPrefix(name, language+" ("); ok {
			usual = strings.TrimSuffix(spoken, ")")
		}
	}
	var errs [4]error
	d.Native, errs[0] = speciality("language", d.choices.Native, usual)
	d.Language, errs[1] = speciality("language", d.choices.Language, d.Native, usual)
	d.Tradition, errs[2] = speciality("tradition", d.choices.Tradition, d.Native)
	open := selection.Union(schools.Shelf.Names(own), []string{cmp.Or(d.Native, usual)})
	d.School, errs[3] = speciality("school", d.choices.School, open...)
	return cmp.Or(errs[:]...)
}

// speciality checks what will stand in a skill's brackets. The first of those known is the default.
func speciality(kind, choice string, known ...string) (string, error) {
	if !given(choice) {
		return known[0], nil
	}
	if name, ok := names.Exact(choice, known); ok {
		return name, nil
	}
	if strings.ContainsAny(choice, "(){},;") {
		return "", refusal.Newf("Give one %s by its name alone, such as %s.", kind, known[0])
	}
	return names.Tidy(kind, choice)
}

func (d *Draft) nativeSkill() string { return language + " (" + d.Native + ")" }

// specialised gives the character's culture to a skill that needs one and names none.
func (d *Draft) specialised(skill string) string {
	if slices.Contains([]string{language, "Culture Lore", "Area Lore"}, skill) {
		return skill + " (" + d.Language + ")"
	}
	return skill
}
