package forecast

import (
	"maps"

	"lawspeaker/rules/table"
)

// FightingSkill is the highest of the skills with which any of some creatures fight.
func FightingSkill(rules table.Game, creatures []*table.Combatant) (highest int) {
	for _, creature := range creatures {
		for _, name := range fightingSkills(rules, creature.Sheet()) {
			highest = max(highest, creature.Sheet().Ability(name).Level)
		}
	}
	return highest
}

// SetFightingSkill moves all those skills by as much as brings the highest to a level, so that a leader stays ahead of the rest.
func SetFightingSkill(rules table.Game, creatures []*table.Combatant, level int) {
	change := level - FightingSkill(rules, creatures)
	for _, creature := range creatures {
		sheet, changed := creature.Sheet(), map[string]int{}
		maps.Copy(changed, sheet.Core().Skills)
		for _, name := range fightingSkills(rules, sheet) {
			changed[name] = min(max(1, sheet.Ability(name).Level+change), table.MaxLevel)
		}
		sheet.Core().Skills = changed
	}
}

func fightingSkills(rules table.Game, sheet table.Sheet) []string {
	if cunning := rules.Features().Cunning; cunning != nil {
		return cunning.FightingSkills(sheet)
	}
	return sheet.Core().SkillNames()
}
