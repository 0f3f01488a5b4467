package combat

import (
	"fmt"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Status implements table.Combat. A foe's strike rank shows only as it comes.
func (Rules) Status(combatant *table.Combatant) (status []string) {
	f := fighterOf(combatant)
	if f.Side == table.Party {
		status = f.timing()
	}
	status = append(status, harm.Visible(f.sheet)...)
	if f.sheet.Usurped() {
		status = append(status, "possessed")
	}
	for _, weapon := range f.sheet.Arms() {
		if weapon.IsBroken() {
			status = append(status, weapon.Name+" broken")
		}
	}
	if f.Round.Attacks+f.Round.Defences+f.Round.Others > 0 {
		status = append(status, fmt.Sprintf("actions left: %d", f.actionsLeft()))
	}
	return status
}

func (f fighter) timing() []string {
	switch weapon, armed := f.wielded(); {
	case f.Casting != nil && f.CastAt > 0:
		return []string{f.CastAt.String()}
	case f.Casting == nil && armed && f.Round.Attacks == 0:
		return []string{core.PhaseOf(f.nextRank(weapon, f.Order.Aimed))}
	}
	return nil
}

func (Rules) Figures(combatant *table.Combatant) (figures []string) {
	f := fighterOf(combatant)
	if f.Side != table.Party {
		figures = f.timing()
	}
	if weapon, armed := f.wielded(); armed {
		skill, _ := f.sheet.SkillWith(weapon, core.Attacking)
		damage := weapon.Damage
		if bonus := f.sheet.BonusWith(weapon); bonus.Value != 0 {
			damage += bonus.Signed()
		}
		chance := core.Chance(f.ability(skill, weapon, attackTags(weapon)...), nil)
		figures = append(figures, fmt.Sprintf("%s %d%% (%s)", weapon.Name, chance, damage))
	}
	if guard, has := f.guardAgainst(core.Weapon{}, usualBlow); has {
		figures = append(figures, fmt.Sprintf("%s %d%%", guard.ability.Name, core.Chance(guard.ability, nil)))
	}
	figures = append(append(figures, prose.If(!f.sheet.IsBodiless(), harm.Left(f.sheet))), harm.Wounds(f.sheet)...)
	figures = append(figures, prose.Optional("armor %s", f.sheet.Armor.String()), prose.Optional("skin %d", f.sheet.Kind().Skin))
	figures = append(figures, fmt.Sprintf("%d magic points", f.sheet.MagicPoints()))
	if f.Character == nil {
		figures = append(figures, sheet.Listed(slices.Concat(f.sheet.Battle, f.sheet.Divine)))
	}
	return append(figures, f.sheet.Features...)
}
