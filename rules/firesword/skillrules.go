package firesword

import (
	"cmp"
	"slices"
	"strings"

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
	if skill.Name == "Lightfingers" && strings.HasSuffix(s.Armor.String(), "heavy") && !attempt.Modifiers.Has(skills.ArmorOff) {
		return attempt, refusal.Newf("%s cannot use Lightfingers in heavy armor (p. 15). If it is off, add modifier:armor off.", s.Name)
	}
	if ability.Level < masterCrafter && slices.ContainsFunc(attempt.Modifiers, isMasterpiece) {
		return attempt, refusal.Newf("A masterpiece takes a skill of %d (p. 9), and %s has %d.", masterCrafter, s.Name, ability.Level)
	}
	if saddle, mounted := attempt.Modifiers.Find(skills.Mounted); mounted && skill.Suits(saddle) {
		ride, _ := s.BestOf("Ride")
		limit := s.Ability(cmp.Or(ride, "Ride")).Level + skills.AboveRide
		attempt.Modifiers = attempt.Modifiers.With(table.OnSkill, saddle.Name+", held to Ride + 5", min(0, limit-ability.Level))
	}
	return attempt, nil
}

func isMasterpiece(modifier table.Modifier) bool {
	return modifier.Name == "masterpiece" && len(modifier.On) > 0
}

func (r skillRules) Opposing(ability, opposed table.Ability) table.Modifiers {
	return skills.Opposing(r.own, ability, opposed)
}

func (skillRules) Sequel(ability table.Ability) string {
	if ability.Name == "Herbalism" && !ability.Unlearned {
		return "forage"
	}
	return ""
}
