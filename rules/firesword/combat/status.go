package combat

import (
	"fmt"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// Status implements table.Combat.
func (Rules) Status(combatant *table.Combatant) (status []string) {
	f := fighterOf(combatant)
	if f.sheet.Condition.WorseThan(sheet.Healthy) {
		status = append(status, string(f.sheet.Condition))
	}
	if len(f.Lost) > 0 {
		status = append(status, "lost "+strings.Join(f.Lost, ", "))
	}
	switch left := f.actionsLeft(); {
	case f.Round.Attacks+f.Round.Parries+f.Round.Spent == 0:
	case left == 0:
		status = append(status, "no actions left")
	default:
		status = append(status, prose.Count(left, "action")+" left")
	}
	return status
}

// Figures implements table.Combat.
func (Rules) Figures(combatant *table.Combatant) []string {
	f := fighterOf(combatant)
	weapon, kind := f.wielded(), f.sheet.Kind()
	attack := fmt.Sprintf("%s %d", weapon.Name, f.sheet.Ability(f.attackSkill(weapon)).Level)
	if weapon.Die > 0 {
		attack += " (" + weapon.Damage() + ")"
	}
	figures := []string{attack}
	if guard, has := f.guard(); has {
		figures = append(figures, fmt.Sprintf("%s %d", guard.skill, f.sheet.Ability(guard.skill).Level))
	}
	figures = append(figures, fmt.Sprintf("armor %d", kind.Hide+f.sheet.Armor.Points(false)),
		fmt.Sprintf("POW %d", f.sheet.Characteristics[table.Power]))
	if size := f.sheet.Size(); size != "" {
		figures = append(figures, string(size))
	}
	if f.sheet.HitPoints > 0 {
		figures = append(figures, fmt.Sprintf("%d hit points", f.sheet.HitPoints))
	} else if kind.HitPoints > 0 && !f.sheet.Down {
		figures = append(figures, fmt.Sprintf("%d hit points, which no rule uses", kind.HitPoints))
	}
	return append(figures, f.sheet.Features...)
}
