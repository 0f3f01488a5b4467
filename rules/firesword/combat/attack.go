package combat

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Attack implements table.Combat.
func (r Rules) Attack(fight *table.Fight, strike table.Strike, source dice.Source) (table.Blow, error) {
	attacker := fighterOf(strike.Attacker)
	weapon, err := attacker.weapon(strike.Weapon)
	if err != nil {
		return table.Blow{}, err
	}
	if err := r.allow(fight, strike, weapon); err != nil {
		return table.Blow{}, err
	}
	return resolve(fight, strike, weapon, source), nil
}

func (r Rules) allow(fight *table.Fight, strike table.Strike, weapon gear.Weapon) error {
	attacker := fighterOf(strike.Attacker)
	// A last blow belongs to a step that was under way, or to a declaration.
	lastBlow := attacker.canWield(weapon) &&
		(attacker.blowsToCome(fight) > 0 || (fight.Phase == phaseOf(weapon) && attacker.Round.Attacks == 0))
	switch {
	case strike.Attacker == strike.Defender:
		return refusal.Newf("%s needs someone else to attack.", attacker.Combatant.Name)
	case attacker.outOfAction() != "" && !lastBlow:
		return refusal.Newf("%s is %s, and cannot attack.", attacker.Combatant.Name, attacker.outOfAction())
	case strike.Defender.Down():
		return refusal.Newf("%s is already down.", strike.Defender.Name)
	case strike.Free:
		return nil
	case attacker.actionsLeft() == 0:
		return refusal.Newf("%s has used both actions this round. The GM moves on with /combat next, or allows the blow with free:true.", attacker.Combatant.Name)
	case !fight.Settings.Strict:
		return nil
	case fight.Phase != phaseOf(weapon):
		return refusal.Newf("This campaign is strict: a blow with %s waits for the %s phase.", weapon.Name, phaseOf(weapon))
	}
	earlier := slices.DeleteFunc(r.Awaited(fight), func(c *table.Combatant) bool {
		return stepOf(fighterOf(c).wielded()) <= stepOf(weapon)
	})
	if len(earlier) > 0 {
		return refusal.Newf("This campaign is strict: %s has the longer reach, and strikes first.", earlier[0].Name)
	}
	return nil
}
