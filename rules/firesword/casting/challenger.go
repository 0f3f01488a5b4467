package casting

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

func abilitiesFor(s *sheet.Sheet, contest spells.Contest) (all []table.Ability) {
	for _, name := range contest.With {
		all = append(all, s.Ability(name))
		for _, learned := range s.SkillNames() {
			if learned != name && table.BaseSkill(learned) == name {
				all = append(all, s.Ability(learned))
			}
		}
	}
	for _, effect := range s.Influences() {
		if contest.Spell != "" && effect.Magic.Spell == contest.Spell {
			all = append(all, table.Ability{Name: contest.Spell, Level: effect.Magic.Points})
		}
	}
	for _, name := range s.Weapons {
		if weapon, _ := s.Weapon(name); slices.Contains(contest.Weapons, weapon.Family) {
			all = append(all, s.Ability(weapon.Skill))
		}
	}
	return slices.DeleteFunc(all, func(ability table.Ability) bool { return ability.Barred != "" })
}

// sightPerPoint is the intensity that a point of divine magic counts as (p. 95).
const sightPerPoint = 4

// sightOf is the intensity of someone's best spell for seeing magic, or 0.
func sightOf(who *table.Combatant) (best int) {
	for _, effect := range borne(who) {
		intensity := effect.Magic.Points
		if effect.Magic.Kind == string(spells.Divine) {
			intensity *= sightPerPoint
		}
		if tagged(who, spells.MagicalSight)(effect) {
			best = max(best, intensity)
		}
	}
	return best
}
