package combat

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

type injuryRow struct {
	UpTo      int `toml:"up_to"`
	Condition sheet.Condition
	Disabled  bool
	// Save is a Constitution roll, and what follows if it fails.
	Save *struct {
		Modifier   int
		Condition  sheet.Condition
		Affliction string
	}
}

type disabilityRow struct {
	UpTo       int `toml:"up_to"`
	Limb, Harm string
	AnyLimb    bool `toml:"any_limb"`
}

//go:embed injuries.toml
var injuriesTOML string

var wounds = table.MustLoad[struct {
	Injuries     []injuryRow
	Disabilities []disabilityRow
}](injuriesTOML)

// Injure implements table.Combat (p. 31). An injury never improves an earlier condition.
func (Rules) Injure(combatant *table.Combatant, source dice.Source) table.Injury {
	victim := combatant.Character.Sheet.(*sheet.Sheet)
	face, lethality := source.Roll(20), victim.Fall.Lethality
	victim.Down, victim.Fall = false, nil
	steps := []string{fmt.Sprintf("injury %d", face)}
	if lethality != 0 {
		steps[0] += fmt.Sprintf(" %+d for the blow", lethality)
	}
	total := min(face+lethality, 20)
	row := wounds.Injuries[slices.IndexFunc(wounds.Injuries, func(row injuryRow) bool { return total <= row.UpTo })]

	condition, affliction := row.Condition, ""
	if row.Disabled {
		affliction = rollDisability(source)
	}
	if row.Save != nil {
		level := victim.Characteristics[table.Constitution] + row.Save.Modifier
		save := skills.Roll(table.Attempt{Ability: table.Ability{Level: level}}, source)
		steps = append(steps, fmt.Sprintf("Constitution roll at %d: %s, %d", level, save.Level, save.Value))
		if !save.Succeeded() {
			affliction = row.Save.Affliction
			if row.Save.Condition != "" {
				condition = row.Save.Condition
			}
		}
	}
	if affliction != "" {
		steps = append(steps, affliction)
		if !slices.Contains(victim.Afflictions, affliction) {
			victim.Afflictions = append(victim.Afflictions, affliction)
		}
	}
	if condition.WorseThan(victim.Condition) {
		victim.Condition = condition
	}
	return table.Injury{Condition: string(victim.Condition), Steps: steps}
}

func rollDisability(source dice.Source) string {
	rowFor := func(face int) disabilityRow {
		return wounds.Disabilities[slices.IndexFunc(wounds.Disabilities, func(row disabilityRow) bool { return face <= row.UpTo })]
	}
	row := rowFor(source.Roll(20))
	if row.AnyLimb {
		row.Limb = rowFor(source.Roll(12)).Limb
	}
	return strings.TrimSpace(row.Limb + " " + row.Harm)
}
