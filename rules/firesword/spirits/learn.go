package spirits

import (
	"cmp"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const rollsToLearn = 3

// ShamanicSkills lists the skills that must be learned before they can be used.
func ShamanicSkills(own *table.Homebrew) (all []string) {
	for _, skill := range skills.Shelf.All(own) {
		if skill.Kind == skills.Shamanic {
			all = append(all, skill.Name)
		}
	}
	return all
}

// Learn spends a week on a shamanic skill: with a teacher, or else with three Tradition Lore rolls in a row (p. 38).
func Learn(f *table.Fight, who *table.Combatant, name string, taught bool, source dice.Source) (table.Account, error) {
	const studying = "Studying"
	b, own := &bout{fight: f, source: source}, sheet.Of(who)
	skill := own.Ability(name)
	switch err := cmp.Or(able(who), atLeisure(who, "A week of study")); {
	case err != nil:
		return nil, err
	case !skill.Unlearned:
		return nil, refusal.Newf("%s already has %s %d. Checks raise it from there.", who.Name, name, skill.Level)
	case bears(own, studying):
		return nil, refusal.Newf("%s has given this week to study already. The GM moves time on with /campaign time.", who.Name)
	case len(own.Skills) >= table.MaxSkills:
		return nil, table.ErrTooManySkills
	}
	lore, err := trained(who, traditionLore)
	if err != nil && !taught {
		return nil, refusal.Newf("%v Without it, %s takes a teacher.", err, name)
	}
	b.bear(who, table.Effect{Name: studying, Until: b.after(table.Week)})
	for range rollsToLearn {
		if !taught && !b.roll(who, table.Attempt{Ability: lore}).Succeeded() {
			return b.conclude("%s spends a week on %s in vain", who.Name, name), nil
		}
	}
	table.Rate(own, name, skill.Level)
	return b.conclude("%s learns %s %d in a week", who.Name, name, skill.Level), nil
}
