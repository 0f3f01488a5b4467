package firesword

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// masterCrafter is the least skill for a masterpiece (p. 9).
const masterCrafter = 20

func listsSkill(own *table.Homebrew, name string) bool {
	spell, _ := spells.Shelf.Named(own, name)
	return spell.Kind == spells.Sorcery
}

// skillRules are the game's table.SkillRules.
type skillRules struct{ own *table.Homebrew }

func (r skillRules) skill(name string) skills.Skill {
	skill, _ := skills.Lookup(r.own, name)
	return skill
}

func (r skillRules) Circumstances(name string) (suited, others []table.Modifier) {
	skill := r.skill(name)
	for _, circumstance := range skills.Circumstances() {
		if skill.Suits(circumstance) {
			suited = append(suited, circumstance)
		} else {
			others = append(others, circumstance)
		}
	}
	return suited, others
}

func (r skillRules) Spelling(name string) string { return skills.Shelf.Spelling(r.own, name) }

func (skillRules) Derived(of table.Sheet, name string) (int, bool) {
	if name != "impact" {
		return 0, false
	}
	return of.(*sheet.Sheet).Impact(), true
}

func (r skillRules) StandIn(used, meant string) (table.Modifier, error) {
	skill, err := skills.Shelf.Match(r.own, "skill", table.BaseSkill(meant))
	if err != nil {
		return table.Modifier{}, err
	}
	penalty, allowed := skill.StandIn(r.skill(used))
	if !allowed {
		return penalty, refusal.Newf("The book lets %s stand in for %s. If the GM allows it anyway, use /roll %s modifier:less applicable.",
			cmp.Or(names.Or(skill.StandIns), "nothing"), skill.Name, used)
	}
	return penalty, nil
}

func (r skillRules) Fit(of table.Sheet, attempt table.Attempt) (table.Attempt, error) {
	s, ability, skill := of.(*sheet.Sheet), attempt.Ability, r.skill(attempt.Ability.Name)
	if err := cmp.Or(allowSkill(s, skill, attempt), allowCircumstances(s, attempt)); err != nil {
		return attempt, err
	}
	if routine, is := attempt.Modifiers.Find(skills.Routine); is && ability.Level >= routine.Amount {
		attempt.Difficulty = table.Easy
	}
	if attempt.Modifiers.Has(skills.Single) {
		attempt.Modifiers = table.Filter(attempt.Modifiers, func(m table.Modifier) bool { return m.Aspect != skills.Tries })
	}
	if saddle, mounted := attempt.Modifiers.Find(skills.Mounted); mounted && skill.Suits(saddle) {
		ride, _ := s.BestOf("Ride")
		limit := s.SaddleLimit(cmp.Or(ride, "Ride"), table.Speciality(ride))
		attempt.Modifiers = attempt.Modifiers.With(table.OnSkill, saddle.Name+", held to Ride + 5", min(0, limit-ability.Level))
	}
	return attempt, nil
}

// allowSkill refuses what a skill's own entry rules out.
func allowSkill(s *sheet.Sheet, skill skills.Skill, attempt table.Attempt) error {
	switch ability := attempt.Ability; {
	case s.Down && !ability.Characteristic && ability.Barred == "":
		return refusal.Newf("%s is incapacitated, and can use no skill until the GM ends the episode (p. 29).", s.Name)
	case skill.Name == "Lightfingers" && s.Armor.IsHeavy() && !attempt.Modifiers.Has(skills.ArmorOff):
		return refusal.Newf("%s cannot use Lightfingers in heavy armor (p. 15). If it is off, add modifier:armor off.", s.Name)
	case skill.Name == "Manifestation" && ability.Unlearned:
		return refusal.Newf("Only a spirit has Manifestation (p. 7), and %s has none on the sheet.", s.Name)
	case ability.Modifiers.Has(table.Stalled) && !attempt.Modifiers.Has(skills.Anew):
		return refusal.Newf("%s cannot try that again yet (p. 8). For a different one, add modifier:another climb.", s.Name)
	case skill.Name == cults.Lore:
		return allowCultLore(s, attempt)
	}
	return nil
}

// allowCultLore lets it stand in only for a lore that the cult lists, if it lists any skills (p. 10).
func allowCultLore(s *sheet.Sheet, attempt table.Attempt) error {
	deity := table.Speciality(attempt.Ability.Name)
	taught := cults.Of(s.Homebrew, deity).Skills
	for _, penalty := range attempt.Modifiers {
		meant, standsIn := strings.CutPrefix(penalty.Name, skills.StandInMark)
		lore, _ := skills.Lookup(s.Homebrew, meant)
		isMeant := func(name string) bool { return table.BaseSkill(name) == meant }
		if standsIn && lore.Kind == skills.Lore && len(taught) > 0 && !slices.ContainsFunc(taught, isMeant) {
			return refusal.Newf("%s does not teach %s (p. 10). If the GM allows it anyway, use /roll %s modifier:less applicable.",
				deity, meant, attempt.Ability.Name)
		}
	}
	return nil
}

func allowCircumstances(s *sheet.Sheet, attempt table.Attempt) error {
	ability := attempt.Ability
	if obstacle, is := attempt.Modifiers.Find(skills.Impossible); is {
		return refusal.Newf("The book allows no roll of %s with \"%s\". See /skill show %[1]s", obstacle.On[0], obstacle.Name)
	}
	if ability.Level < masterCrafter && slices.ContainsFunc(attempt.Modifiers, isMasterpiece) {
		return refusal.Newf("A masterpiece takes a skill of %d (p. 9), and %s has %d.", masterCrafter, s.Name, ability.Level)
	}
	return nil
}

func isMasterpiece(modifier table.Modifier) bool {
	return modifier.Name == "masterpiece" && len(modifier.On) > 0
}

func (r skillRules) Opposing(ability, opposed table.Ability) table.Modifiers {
	return skills.Opposing(r.own, ability, opposed)
}

func (skillRules) Outcomes(roll table.Roll, opposed table.Ability) []table.Outcome {
	return skills.Outcomes(roll, opposed)
}

func (skillRules) Sequel(ability table.Ability) string {
	if ability.Name == "Herbalism" && !ability.Unlearned {
		return "forage"
	}
	return ""
}
