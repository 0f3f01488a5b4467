package combat

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/bestiary"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/harm"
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
	toHit := e.defender.Size().ToHit() - e.attacker.Size().ToHit()
	e.Attack = new(skills.Roll(table.Attempt{
		Ability:   e.attacker.attack(weapon),
		Modifiers: strike.Modifiers.With(table.OnSkill, "size", toHit),
	}, source))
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
	die.Aspect = table.OnDamage
	e.wound(append(table.Modifiers{die}, e.bonuses()...))
}

func (e *exchange) bonuses() table.Modifiers {
	terms := table.Modifiers{}.With(table.OnDamage, "weapon", e.weapon.Plus)
	if !e.weapon.IsMissile() {
		terms = terms.With(table.OnDamage, "impact", e.attacker.Impact())
	}
	return terms.With(table.OnDamage, "size", bestiary.PerClass*e.attacker.Size().Above(e.defender.Size()))
}

func (e *exchange) wound(damage table.Modifiers) {
	if !e.Hit && damage.Sum(table.OnDamage) <= 0 {
		return
	}
	if e.guard.shield == gear.LargeShield && e.Parry.Succeeded() {
		damage = damage.With(table.OnArmor, "large shield", 1)
	}
	e.Harm = harm.Deal(e.fight, harm.Hit{Victim: e.Defender, Level: e.Level, Size: e.attacker.Size(), Terms: damage, Crushing: e.weapon.Crushing}, e.source)
	if e.Incapacitated {
		e.defender.Round.DroppedAt = stepOf(e.weapon)
	}
}
