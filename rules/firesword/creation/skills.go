package creation

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	extraSkills = 2
	language    = "Language and Custom"
	// usualCulture is that of the book's examples.
	usualCulture = "Kayan"
)

// handy are skills that any adventurer has a use for.
var handy = []string{"Spot", "Hide", "Listen", "Ride", "Climb", "Herbalism", "Insight", "Bargain", "Fast Talk", "Unarmed Combat", "Street Wisdom", "Tracking"}

func (d *Draft) chooseLanguages() (err error) {
	usual := usualCulture
	if d.Sheet.Species != "" {
		usual = d.Sheet.Species
	}
	for name := range d.Sheet.Kind().Abilities {
		if spoken, ok := strings.CutPrefix(name, language+" ("); ok {
			usual = strings.TrimSuffix(spoken, ")")
		}
	}
	if d.Native, err = speciality("language", d.choices.Native, usual); err == nil {
		d.Language, err = speciality("language", d.choices.Language, d.Native)
	}
	return err
}

// speciality checks what will stand in a skill's brackets.
func speciality(kind, choice, usual string) (string, error) {
	if !given(choice) || names.Fold(choice) == names.Fold(usual) {
		return usual, nil
	}
	if strings.ContainsAny(choice, "(){},;") {
		return "", refusal.Newf("Give one %s by its name alone, such as %s.", kind, usual)
	}
	return names.Tidy(kind, choice)
}

// skillsOf lists an archetype's skills with the player's choices filled in.
func (d *Draft) skillsOf(archetype Archetype) (filled []string) {
	fill := strings.NewReplacer("{attack}", d.arms.attack, "{parry}", d.arms.parry, "{missile}", d.arms.missile, "{language}", d.Language,
		"{cult}", "Vijeta", "{school}", d.Native, "{tradition}", d.Native, "{cult skills}", "")
	for _, name := range archetype.Skills {
		filled = append(filled, fill.Replace(name))
	}
	return union(filled)
}

// tiers are the levels of the primary archetype's skills, and of the lowest archetype's (p. 24).
func (d *Draft) tiers() (primary, lowest int) {
	primary = cmp.Or(d.choices.Skill, Middle.Skill())
	if d.Secondary.Name == "" {
		return primary, primary
	}
	return primary - step, primary - 2*step
}

func (d *Draft) selectSkills() (err error) {
	var levels []int
	switch primary, lowest := d.tiers(); {
	case d.choices.Benchmark != nil:
		levels = d.choices.Benchmark.Levels
	case !d.IsPeasant():
		d.learn(primary, d.skillsOf(d.Primary)...)
		d.learn(lowest, d.skillsOf(d.Secondary)...)
		levels = slices.Repeat([]int{lowest - step}, extraSkills)
	}
	if d.Picked, err = d.pickSkills(len(levels)); err != nil {
		return err
	}
	for at, name := range d.Picked {
		d.learn(levels[at], name)
	}
	d.learn(d.Sheet.Characteristics[table.Intelligence], d.nativeSkill())
	return nil
}

func (d *Draft) nativeSkill() string { return language + " (" + d.Native + ")" }

// learn keeps the higher level of a skill that comes twice.
func (d *Draft) learn(level int, learned ...string) {
	for _, name := range learned {
		if known, ok := names.Exact(name, d.Sheet.SkillNames()); ok {
			name = known
		}
		d.Sheet.Skills[name] = max(d.Sheet.Skills[name], level)
	}
}

// pickSkills reads the player's list, and fills it up to a count with suggestions.
func (d *Draft) pickSkills(count int) (picked []string, err error) {
	typed := listed(d.choices.Skills)
	if len(typed) > count {
		return nil, refusal.Newf("This character can choose %d skills, not %d (p. 26). Give fewer, or skills:none for my suggestions.", count, len(typed))
	}
	for _, query := range typed {
		name, err := d.skillNamed(query)
		if err != nil {
			return nil, err
		}
		if _, twice := names.Exact(name, append(d.Sheet.SkillNames(), picked...)); twice {
			return nil, refusal.Newf("This character would have %s twice. Choose another with skills, or skills:none for my suggestions.", name)
		}
		picked = append(picked, name)
	}
	picked = union(picked, d.Suggestions())
	return picked[:min(count, len(picked))], nil
}

// skillNamed forgives what names do. A skill that the table lacks is allowed as typed (p. 26).
func (d *Draft) skillNamed(query string) (string, error) {
	if key, ok := table.CharacteristicNamed(query); ok {
		return "", refusal.Newf("%s is a characteristic, not a skill.", key.Name())
	}
	trial := *d.Sheet
	trial.Skills = map[string]int{}
	for _, name := range union(d.skillsOf(d.Primary), d.skillsOf(d.Secondary)) {
		trial.Skills[name] = 0
	}
	ability, err := table.FindAbility(&trial, query)
	if errors.Is(err, names.ErrUnknown) || ability.Characteristic {
		return names.Tidy("skill", query)
	}
	return ability.Name, err
}

// Suggestions lists skills that the archetypes do not give, the most useful first: those to fight with lead.
func (d *Draft) Suggestions() []string {
	own := d.Sheet.Homebrew
	all := union([]string{d.arms.attack, d.arms.parry, d.arms.missile}, handy)
	if d.choices.Benchmark != nil {
		all = union(d.skillsOf(d.Primary)[:min(3, len(d.skillsOf(d.Primary)))], all[:2], d.skillsOf(d.Primary), d.skillsOf(d.Secondary), all)
	}
	for _, skill := range skills.Shelf.All(own) {
		if skill.Kind != skills.Lore && skill.Kind != skills.Language && skill.Kind != skills.Shamanic {
			all = union(all, []string{skill.Name})
		}
	}
	return slices.DeleteFunc(all, func(name string) bool {
		_, known := d.Sheet.Skills[name]
		return name == d.nativeSkill() || (known && !slices.Contains(d.Picked, name))
	})
}

// listed splits a choice of several.
func listed(choice string) []string {
	if !given(choice) {
		return nil
	}
	return names.Split(choice)
}
