package combat

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

func (r Rules) Attack(fight *table.Fight, strike table.Strike, source dice.Source) (table.Account, error) {
	a := r.arena(fight, source)
	attacker, defender := a.of(strike.Attacker), a.of(strike.Defender)
	weapon, err := attacker.weapon(strike.Weapon)
	if err != nil {
		return nil, err
	}
	if err := a.allow(strike, weapon); err != nil {
		return nil, err
	}
	if !strike.Free && a.stopsShort(attacker, defender, weapon) {
		return a.account, nil
	}
	awaitsOrders := a.Round > 0 && a.Phase == table.DeclarePhase && a.MayAssume(defender.Combatant) && defender.unable() == ""
	a.strike(strike, weapon)
	if !weapon.IsMissile() {
		a.meetAuras(attacker, defender)
	}
	if awaitsOrders && !strike.Free && defender.sheet.Down {
		a.keepFirstBlow(defender, attacker)
	}
	return a.account, nil
}

// keepFirstBlow leaves their blow to one who is dropped before they have orders, if their weapon was the longer (p. 28).
func (a *arena) keepFirstBlow(fallen, attacker *fighter) {
	weapon, armed := fallen.forMelee()
	if !armed || fallen.Round.DroppedAt == 0 || fallen.stepOf(weapon, attacker) <= fallen.Round.DroppedAt {
		return
	}
	fallen.Order = table.Order{Action: table.AttackOnce, Target: attacker.ID, Assumed: true}
	fallen.Order.Weapon = weapon.Name
	if a.blowsToCome(fallen) > 0 {
		a.account.Figured(fallen.Combatant, fallen.Name+" had the longer reach, and still strikes in the melee phase.", "")
	}
}

func (a *arena) allow(strike table.Strike, weapon *gear.Weapon) error {
	attacker, defender := a.of(strike.Attacker), a.of(strike.Defender)
	// A last blow belongs to a step that was under way, or to a declaration.
	lastBlow := attacker.inTime(weapon, defender) &&
		(a.blowsToCome(attacker) > 0 || (a.Phase == phaseOf(weapon) && attacker.Round.Attacks == 0))
	switch {
	case strike.Attacker == strike.Defender && (weapon.Assault == nil || !weapon.Assault.Self):
		return refusal.Newf("%s needs someone else to attack.", attacker.Name)
	case attacker.unable() != "" && !lastBlow:
		return refusal.Newf("%s is %s, and cannot attack.", attacker.Name, attacker.unable())
	case defender.sheet.Down && !attacker.banishes(defender, weapon):
		return refusal.Newf("%s is already down.", defender.Name)
	case strike.Free:
		return nil
	case attacker.forbidden(deedWith(weapon)...) != "":
		return refusal.Newf("%s cannot attack now: %s. The GM can allow the blow with free:true.", attacker.Name,
			attacker.forbidden(deedWith(weapon)...))
	case attacker.actionsLeft() <= a.costToDraw(attacker, weapon):
		return refusal.Newf("%s has no action left this round. The GM moves on with /combat next, or allows the blow with free:true.",
			attacker.Name)
	case !attacker.reaches(defender, weapon):
		return refusal.Newf("%s is %d paces off, beyond %s's %s. Declare the attack, and the move phase closes the gap.",
			defender.Name, attacker.Gap(defender.Combatant), attacker.Name, weapon.Name)
	case a.Settings.Strict && a.Round > 0:
		return a.allowStrictly(attacker, defender, weapon)
	}
	return nil
}

// banishes is true of a weapon under Banish Soul that is plunged into a corpse (p. 56).
func (f *fighter) banishes(corpse *fighter, weapon *gear.Weapon) bool {
	return corpse.sheet.Lifeless() && f.sheet.Modifiers(weapon.Tags()...).Has(spells.BanishesSouls)
}

func (a *arena) allowStrictly(attacker, defender *fighter, weapon *gear.Weapon) error {
	if a.Phase != phaseOf(weapon) {
		return refusal.Newf("This campaign is strict: a blow with %s waits for the %s phase.", weapon.Name, phaseOf(weapon))
	}
	for _, other := range a.due() {
		if other != attacker && !other.Hidden && other.stepOf(other.wielded(), a.target(other)) > attacker.stepOf(weapon, defender) {
			return refusal.Newf("This campaign is strict: %s has the longer reach, and strikes first.", other.Name)
		}
	}
	return a.CheckRank(defender.Combatant, weapon.IsMissile())
}
