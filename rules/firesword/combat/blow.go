package combat

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

const (
	// namedStand is the face on which anyone named stays up, whatever the damage (p. 31).
	namedStand = 10
	// A telling unarmed blow does a weapon's damage; a plain one is far less deadly (p. 22).
	tellingUnarmedDie  = 10
	unarmedLethality   = -10
	cinematicLethality = 5
)

// An exchange is one blow being worked out (pp. 28-33).
type exchange struct {
	table.Blow
	fight              *table.Fight
	attacker, defender fighter
	weapon             gear.Weapon
	guard              guard
	source             dice.Source
}

// resolve draws the attack, the parry or cover, the damage and the roll to stay up, in that order.
func resolve(fight *table.Fight, strike table.Strike, weapon gear.Weapon, source dice.Source) table.Blow {
	e := exchange{
		Blow:  table.Blow{Attacker: strike.Attacker, Defender: strike.Defender, Weapon: weapon.Name},
		fight: fight, attacker: fighterOf(strike.Attacker), defender: fighterOf(strike.Defender),
		weapon: weapon, source: source,
	}
	if !strike.Free {
		e.attacker.Round.Attacks++
	}
	toHit := e.defender.size().row().toHit - e.attacker.size().row().toHit
	e.Attack = skills.Roll(table.Attempt{
		Ability:   e.attacker.attack(weapon),
		Modifiers: strike.Modifiers.With(table.OnSkill, "size", toHit),
	}, source)
	e.Hit, e.Level = e.Attack.Succeeded(), e.Attack.Level

	if weapon.IsMissile() {
		e.takeCover()
	} else {
		e.parry()
	}
	switch {
	case e.Hit:
		e.strikeHome()
	case e.Attack.Succeeded() && e.guard.slight:
		e.Level = table.Success
		e.wound(e.bonuses())
	}
	return e.Blow
}

func (e *exchange) takeCover() {
	if cover := e.defender.shield(e.defender.wielded()).Cover(); e.Hit && cover > 0 {
		e.Cover = e.source.Roll(6)
		e.Covered = e.Cover <= cover
		e.Hit = !e.Covered
	}
}

func (e *exchange) parry() {
	if e.defender.unfit() != "" || e.defender.actionsLeft() <= e.defender.blowsToCome(e.fight) {
		e.Unguarded = true
		return
	}
	e.defender.Round.Parries++
	e.guard = e.defender.guard(e.defender.wielded(), e.weapon)
	parry := skills.Roll(table.Attempt{Ability: e.guard.skill}, e.source)
	e.Parry, e.Hit = &parry, e.Attack.Beats(parry)

	blunted := parry.Level == e.Level || (parry.Level == e.Level-1 && parry.Value >= e.Attack.Value)
	if e.Hit && e.Level > table.Success && blunted {
		e.Level--
	}
}

func (e *exchange) strikeHome() {
	var die table.Modifier
	switch sides := e.weapon.Die; {
	case e.Level == table.Success:
		die = table.Modifier{Name: fmt.Sprintf("d%d", sides), Amount: e.source.Roll(sides)}
	case e.weapon.Name == gear.Unarmed:
		die = table.Modifier{Name: "maximum", Amount: tellingUnarmedDie}
	default:
		die = table.Modifier{Name: "maximum", Amount: sides}
	}
	die.Effect = table.OnDamage
	e.wound(append(table.Modifiers{die}, e.bonuses()...))
}

func (e *exchange) bonuses() table.Modifiers {
	terms := table.Modifiers{}.With(table.OnDamage, "weapon", e.weapon.Plus)
	if !e.weapon.IsMissile() {
		terms = terms.With(table.OnDamage, "impact", e.attacker.impact())
	}
	return terms.With(table.OnDamage, "size", perClass*e.attacker.size().above(e.defender.size()))
}

// wound takes armor off the damage, and makes the defender stand up to the rest.
func (e *exchange) wound(damage table.Modifiers) {
	if !e.Hit && damage.Sum(table.OnDamage) <= 0 {
		return
	}
	e.Terms = damage
	if e.Level < table.Critical {
		e.Terms = e.Terms.With(table.OnArmor, "", e.defender.armor(e.weapon))
		if e.guard.shield == gear.LargeShield && e.Parry.Succeeded() {
			e.Terms = e.Terms.With(table.OnArmor, "large shield", 1)
		}
	}
	if e.Through = max(0, e.Damage()-e.Terms.Sum(table.OnArmor)); e.Through > 0 && !e.staysUp() {
		e.drop()
	}
}

func (e *exchange) staysUp() bool {
	sides := e.defender.size().row().die
	classes := max(0, e.defender.size().above(e.attacker.size())-int(e.Level-table.Success))
	e.Stand = &table.Stand{Sides: sides, Face: e.source.Roll(sides), Bonus: perClass * classes}
	switch total := e.Stand.Face + e.Stand.Bonus; {
	case e.Stand.Face == 1:
		return false
	case e.defender.Named && e.Stand.Face >= namedStand:
		return true
	default:
		return total > e.Through || (total == e.Through && e.fight.Settings.TiesStand)
	}
}

func (e *exchange) drop() {
	e.Incapacitated, e.defender.Down = true, true
	e.defender.Round.DroppedAt = stepOf(e.weapon)
	switch {
	case e.Level == table.Cinematic:
		e.defender.Lethality = cinematicLethality
	case e.Level == table.Success && e.weapon.Name == gear.Unarmed:
		e.defender.Lethality = unarmedLethality
	}
}
