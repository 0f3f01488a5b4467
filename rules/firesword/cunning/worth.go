package cunning

import (
	"slices"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/tactics"
)

// These are judgements and not rules. A worth is in points of damage through armor.
const (
	// knockout is the worth of putting an enemy out of the fight.
	knockout = 8
	// unparried and unresisted are the shares of good attacks and spells that take effect.
	unparried  = 0.5
	unresisted = 0.6
	// surviving discounts a round spent on a better blow, since one hit can end a fighter's part.
	surviving = 0.4
	// usualArmor is what an enemy is taken to wear, usualRounds how long a fight goes on, and usualTargets how many a spell finds.
	usualArmor   = 3
	usualRounds  = 3
	usualTargets = 3
	// usualFailures are the faces of a d20 on which an average characteristic fails.
	usualFailures = 7
)

var (
	protection = tactics.Scale{
		table.OnArmor: 1, table.Shrug: 1, table.ParryArmor: 0.5, table.OnStand: 0.5, table.StandDie: 0.1, table.SecondStandDie: 0.15,
		table.StandSave: 0.1, skills.Blur: 2,
	}
	might = tactics.Scale{
		table.OnDamage: 1, table.ExtraDie: 0.6, aspects.OnDamageDie: 0.7, aspects.Pierce: 0.5, aspects.Incapacitate: 0.5,
		table.OnDie: 0.5, table.OnOvercome: 0.1, table.OnSkill: 0.3, table.ExtraShot: 3,
	}
	// hindrance is in shares of a knockout.
	hindrance = tactics.Scale{table.Forbid: 1, table.OnSkill: -0.08, table.ValueCap: 0.04}

	armorAgainst = map[spells.Armor]float64{"": usualArmor, spells.NoMetal: 1}
)

func chanceOf(level int) float64 { return float64(min(max(level, 1), 19)) / 20 }

func meanOf(sides int) float64 {
	if sides == 0 {
		return 0
	}
	return float64(sides+1) / 2
}

// weighWeapons takes the first weapon for the usual one.
func (s *study) weighWeapons() {
	for _, name := range slices.Backward(s.sheet.Weapons) {
		weapon, _ := s.sheet.Weapon(name)
		if !weapon.IsOffensive() {
			continue
		}
		s.landing = chanceOf(s.sheet.Ability(weapon.Skill).Level) * unparried
		s.blowTags = slices.Concat(weapon.Tags(), []string{"attack", "skill", weapon.Skill})
		worth := s.landing * max(1, meanOf(weapon.Die)+float64(weapon.Plus+s.sheet.Impact()-usualArmor))
		if weapon.Assault != nil {
			worth = max(worth, s.landing*knockout)
		}
		if weapon.IsMissile() || weapon.Long {
			s.Shot = max(s.Shot, worth)
		}
		s.Blow = max(s.Blow, worth)
	}
}

// moveOf judges a spell at some effect by what its entry does. The move has no benefit if it is of no use in a fight.
func (s *study) moveOf(spell *spells.Spell, effect int, chance float64) table.Move {
	move := table.Move{Name: spell.Name, Targets: 1}
	borne := spell.Effect(spells.Working{Effect: effect})
	worths := s.worthsOfBearing(borne)
	switch {
	case spell.IsHostile():
		worths = tactics.Worths{table.Hurts: damageOf(spell, effect), table.Hinders: knockout * hindranceOf(spell, borne)}
		move.Suits = func(target *table.Combatant) bool { return canAffect(spell, sheet.Of(target)) }
		move.Targets = min(max(1, spell.Targets), usualTargets)
		chance *= float64(move.Targets)
	case spell.Cure != nil:
		worths = tactics.Worths{table.Heals: float64(spell.Cure.Wounds)}
		move.Suits = func(friend *table.Combatant) bool { return friend.Down() && friend.Character != nil }
	case spell.RoundCost > 0 || spell.Lasts == "1 round":
		// It would be over before it was of use.
		return move
	}
	if spell.Resisted {
		chance *= unresisted
	}
	if spell.Damage != nil && spell.Damage.Bolts {
		// Two are usually enough for one enemy.
		move.Targets = (effect + 1) / 2
	}
	move.Benefit, move.Worth = worths.Best()
	move.Worth *= chance
	return move
}

// worthsOfBearing judges an effect on the fighter themselves.
func (s *study) worthsOfBearing(effect table.Effect) tactics.Worths {
	rounds := float64(usualRounds)
	if len(effect.EndsOn) > 0 {
		rounds = float64(min(max(1, effect.Uses), usualRounds))
	}
	guarding := protection.Weigh(effect.Modifiers, "parry") + protection.Weigh(effect.Modifiers, table.Incoming, "attack")
	return tactics.Worths{
		table.Protects:    guarding * rounds * unparried,
		table.Strengthens: might.Weigh(effect.Modifiers, s.blowTags...) * rounds * s.landing * surviving,
	}
}

func damageOf(spell *spells.Spell, effect int) float64 {
	if spell.Fate != "" {
		return knockout
	}
	damage := spell.Damage
	if damage == nil {
		return 0
	}
	hit := float64(damage.Each*effect) - armorAgainst[damage.Armor]
	if last := len(damage.Dice) - 1; last >= 0 && damage.ByEffect {
		hit += meanOf(damage.Dice[min(effect-1, last)])
	} else if last >= 0 {
		hit += meanOf(damage.Dice[0])
	}
	hit = min(max(hit, 0.5), knockout)
	if damage.Bolts {
		return hit * float64(effect)
	}
	return hit
}

// hindranceOf is the share of a knockout that the spell, or the worst of its riders, comes to.
func hindranceOf(spell *spells.Spell, borne table.Effect) float64 {
	weigh := func(modifiers table.Modifiers, lasting spells.Lasting) float64 {
		share := min(1, hindrance.Weigh(modifiers, "attack", "skill"))
		if len(lasting.EndsOn) > 0 || lasting.Escape != nil {
			share /= 2
		}
		if lasting.Lasts == "1 round" || spell.RoundCost > 0 {
			share /= usualRounds
		}
		return share
	}
	worst := weigh(borne.Modifiers, spell.Lasting)
	for _, rider := range spell.Riders {
		share := weigh(rider.Modifiers, rider.Lasting)
		if rider.When == spells.Overcome {
			worst = max(worst, share)
		} else if rider.When == spells.Failed && spell.Trial != nil {
			worst = max(worst, share*chanceOf(usualFailures+spell.Trial.Times*borne.Magic.Effect))
		}
	}
	return worst
}

func canAffect(spell *spells.Spell, target *sheet.Sheet) bool {
	has := func(trait string) bool { return slices.Contains(target.Nature(), trait) }
	isMindless := spell.Mental && has(string(creatures.Mindless))
	return !isMindless && !slices.ContainsFunc(spell.Spares, has) && (len(spell.Affects) == 0 || slices.ContainsFunc(spell.Affects, has))
}
