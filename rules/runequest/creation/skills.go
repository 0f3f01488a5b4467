package creation

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/selection"
)

const (
	// Everyone has a few skills of their own choosing.
	ownSkills, ownBonus = 3, 20
	// nativeSpeech is the base chance in one's own language, and what growing up adds.
	nativeSpeech = 60
	// initiateLevel is the least that an initiate has in the skills that their cult tested: its rites, and four others.
	initiateLevel, skillsTested = 50, 4
	// highestStart is as far as the years before play can take a skill.
	highestStart = 75
)

// raise adds to a skill. One that is new starts from its base chance, or from the modifier alone if it has none.
func (d *Draft) raise(skill string, by int) {
	s := d.Sheet
	if by == 0 {
		return
	}
	if _, learned := s.Skills[skill]; !learned {
		s.Skills[skill] = cmp.Or(s.BaseChance(skill), s.CategoryModifier(sorcery.CategoryOf(d.own, skill)))
	}
	s.Skills[skill] = max(1, s.Skills[skill]+by)
}

func (d *Draft) raiseTo(skill string, level int) {
	d.Sheet.Skills[skill] = max(level, d.Sheet.Ability(skill).Level)
}

func (d *Draft) learnSkills() error {
	for _, bonuses := range []map[string]int{d.Culture.Skills, d.Occupation.Skills} {
		for skill, bonus := range bonuses {
			d.raise(skill, bonus)
		}
	}
	d.raise("Speak ("+d.Culture.Language+")", nativeSpeech)
	d.raise("Read/Write ("+d.Culture.Language+")", d.Occupation.Letters)
	d.learnArms()

	d.Skills = selection.Selection{Offered: d.openSkills(), Max: ownSkills}
	if err := d.Skills.Take("skills", d.choices.Skills, d.findSkill); err != nil {
		return err
	}
	d.Skills.Fill(ownSkills)
	for _, skill := range d.Skills.Taken {
		d.raise(skill, ownBonus)
	}
	return nil
}

func (d *Draft) learnArms() {
	weapon, shield, missile := d.Held(Melee), d.Held(Shield), d.Held(Missile)
	if weapon.Name != "" {
		d.raise(weapon.SkillFor(d.own, core.Attacking), d.Occupation.Melee)
	}
	if guard := table.First([]core.Weapon{shield, weapon}, func(held core.Weapon) bool { return held.ArmorPoints > 0 }); guard != nil {
		d.raise(guard.SkillFor(d.own, core.Parrying), d.Occupation.Melee)
	}
	if missile.Name != "" {
		d.raise(missile.SkillFor(d.own, core.Attacking), d.Occupation.Shooting)
	}
}

// openSkills has first those that keep an adventurer alive, unless they are high already.
func (d *Draft) openSkills() []string {
	var arms, others []string
	for _, weapon := range d.Sheet.Arms() {
		if !weapon.Is(core.Shield) {
			arms = append(arms, weapon.SkillFor(d.own, core.Attacking))
		}
	}
	for _, skill := range core.Skills.All(d.own) {
		if !skill.Family && skill.Base > 0 {
			others = append(others, skill.Name)
		}
	}
	first := slices.Concat([]string{"Dodge"}, arms[:min(1, len(arms))], []string{"First Aid", "Scan", "Listen", "Hide", "Sneak"})
	all := selection.Union(first, arms, d.Sheet.SkillsByLevel(), others)
	return slices.DeleteFunc(all, func(skill string) bool { return d.Sheet.Ability(skill).Level+ownBonus > highestStart })
}

// findSkill takes any skill but those of magic that need a teacher.
func (d *Draft) findSkill(query string) (string, error) {
	if strings.ContainsAny(query, "0123456789") {
		return "", refusal.Newf("Name %d skills without levels, as in Dodge, Ride, Scan: each gains %d.", ownSkills, ownBonus)
	}
	name, listed := names.Exact(query, d.Skills.Offered)
	if !listed {
		ability, err := table.FindAbility(d.Sheet, query)
		if err != nil {
			return "", err
		}
		name = ability.Name
	}
	skill := core.SkillNamed(d.own, name)
	_, learned := d.Sheet.Skills[name]
	switch {
	case table.IsCharacteristic(d.Sheet, name):
		return "", refusal.Newf("%s is no skill.", name)
	case skill.Family && name == skill.Name:
		return "", refusal.Newf("Say which: %s (…).", name)
	case skill.Category == core.MagicSkills && skill.Base == 0 && !learned:
		return "", refusal.Newf("%s takes a teacher that this character has not had.", name)
	}
	return name, nil
}

// settleSkills holds them to what a beginner has, and then sees to those that the cult has tested.
func (d *Draft) settleSkills() error {
	s := d.Sheet
	if !d.Occupation.Master {
		for skill, level := range s.Skills {
			s.Skills[skill] = min(level, max(highestStart, s.BaseChance(skill)))
		}
	}
	if d.keeps(creatures.KeptSkill) {
		d.masterArms()
	}
	if d.Cult.Name != "" {
		d.passEntryTest()
	}
	if d.terms.Skill > 0 {
		d.moveSkills(d.terms.Skill)
	}
	return nil
}

func (d *Draft) masterArms() {
	for _, weapon := range d.Sheet.Arms() {
		if weapon.Damage != "" {
			d.raiseTo(weapon.SkillFor(d.own, core.Attacking), d.Species.Skill)
		}
		if weapon.ArmorPoints > 0 {
			d.raiseTo(weapon.SkillFor(d.own, core.Parrying), d.Species.Skill)
		}
	}
}

func (d *Draft) passEntryTest() {
	lore := d.Cult.LoreSkill()
	rites := []string{"Ceremony", lore}
	tested := slices.DeleteFunc(selection.Union(d.Sheet.SkillsByLevel(), d.Cult.Skills, core.Skills.Names(d.own)), func(name string) bool {
		return slices.Contains(rites, name) || !d.Cult.Values(name) || !d.canLearn(name)
	})
	tested = tested[:min(skillsTested, len(tested))]
	for _, skill := range slices.Concat(rites, tested) {
		d.raiseTo(skill, initiateLevel)
	}
	d.raiseTo(cmp.Or(append(tested, lore)...), max(d.Cult.Mastery, initiateLevel))
}

// canLearn is false for an entry of a cult's list that stands for many skills, such as Sword Attack or Craft.
func (d *Draft) canLearn(name string) bool {
	if known, learned := d.Sheet.Learned(name); learned {
		return known == name
	}
	skill := core.SkillNamed(d.own, name)
	return !skill.Family && skill.Category != core.Attacking && skill.Category != core.Parrying
}

// moveSkills shifts all that is learned, so that the skill which the character lives by has this level.
func (d *Draft) moveSkills(level int) {
	s := d.Sheet
	trade := slices.Clone(d.Sorcery.Taken)
	for skill, bonus := range d.Occupation.Skills {
		if bonus > max(d.Occupation.Melee, d.Occupation.Sorcery) {
			trade = append(trade, skill)
		}
	}
	if weapon := d.Held(Melee); weapon.Name != "" {
		trade = append(trade, weapon.SkillFor(d.own, core.Attacking))
	}
	best := 0
	for _, skill := range trade {
		best = max(best, s.Skills[skill])
	}
	for skill := range s.Skills {
		s.Skills[skill] = max(1, s.BaseChance(skill), s.Skills[skill]+level-best)
	}
}
