package cunning

import (
	"slices"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/tactics"
)

// These are judgements and not rules. A worth is in points of damage through armor.
const (
	// knockout is the worth of putting an enemy out of the fight.
	knockout = 12.0
	// unparried and unresisted are the shares of good attacks and spells that take effect.
	unparried  = 0.45
	unresisted = 0.5
	// usualArmor is what an enemy is taken to wear, and usualRounds how long a fight goes on.
	usualArmor  = 4
	usualRounds = 5
	// fullHindrance is the size at which a spell that is tagged as disabling can be relied on.
	fullHindrance = 4
)

var (
	protection = tactics.Scale{table.OnArmor: 1, core.ResistDamage: 1, table.OnSkill: 0.1}
	might      = tactics.Scale{
		table.OnDamage: 1, table.OnSkill: 0.1, core.WeaponDice: 5, core.FlameDice: 1.5, core.OnCharacteristic: 0.2,
	}
	// hindrance is in shares of a knockout.
	hindrance = tactics.Scale{table.Forbid: 1, core.Helpless: 1, core.SkillShare: -0.01, table.OnActions: -0.4, core.Effort: 0.4}
)

func meanOf(notation string) float64 {
	// What cannot be rolled comes to nothing.
	mean, _ := table.Sum(notation, nil)
	return float64(mean)
}

func chanceOf(percent int) float64 { return float64(min(max(percent, 5), 95)) / core.Percentile }

// weighWeapons takes the first weapon that does damage for the usual one.
func (s *study) weighWeapons() {
	for _, weapon := range slices.Backward(s.sheet.Arms()) {
		if weapon.Damage == "" || weapon.Is(core.Shield) {
			continue
		}
		skill, _ := s.sheet.SkillWith(weapon, core.Attacking)
		s.weapon, s.landing = weapon, chanceOf(core.Chance(s.sheet.Ability(skill, core.Attacking), nil))*unparried
		s.blowTags = append(weapon.Tags(), core.Attacking, string(table.Strength))
		damage := meanOf(weapon.Damage) - usualArmor
		if weapon.Missile {
			s.Shot = max(s.Shot, s.landing*max(1, damage))
		} else {
			s.Blow = max(s.Blow, s.landing*max(1, damage+meanOf(s.sheet.DamageBonus().String())))
		}
	}
}

// moveOf judges a sure casting of so many points by what the spell's entry does. It has no benefit if it is of no use in a fight.
func (s *study) moveOf(spell spells.Spell, points int) table.Move {
	move := table.Move{Name: spell.Name}
	modifiers := slices.Clone(spell.Modifiers)
	for _, each := range spell.Each {
		modifiers = append(modifiers, each.At(points))
	}
	switch {
	case spell.Ritual != "" || spell.Timing == spells.Active:
	case spell.Hostile:
		worths := tactics.Worths{table.Hurts: damageOf(spell, points), table.Hinders: knockout * hindranceOf(spell, modifiers, points)}
		move.Benefit, move.Worth = worths.Best()
		move.Suits = func(enemy *table.Combatant) bool {
			return casting.CanAffect(spell, sheet.Of(enemy)) && casting.Fits(spell, enemy)
		}
		if spell.Contest != spells.Unresisted {
			move.Worth *= unresisted
		}
	case spell.Heal != nil:
		move.Benefit, move.Worth, move.Suits = table.Heals, healingOf(*spell.Heal, points), needsHealing
	case !modifiers.Has(table.Forbid):
		worths := s.worthsOfBearing(modifiers, spell.EndsOn)
		if !casting.Serves(spell, s.weapon) {
			worths[table.Strengthens] = 0
		}
		move.Benefit, move.Worth = worths.Best()
	}
	return move
}

func (s *study) worthsOfBearing(modifiers table.Modifiers, endsOn []string) tactics.Worths {
	rounds := float64(usualRounds)
	if len(endsOn) > 0 {
		rounds = 1
	}
	return tactics.Worths{
		table.Protects:    protection.Weigh(modifiers, core.Parrying) * rounds * unparried,
		table.Strengthens: might.Weigh(modifiers, s.blowTags...) * rounds * s.landing,
	}
}

func healingOf(heal spells.Heal, points int) float64 {
	if heal.All {
		return knockout
	}
	return float64(max(1, heal.Each) * points)
}

func damageOf(spell spells.Spell, points int) float64 {
	damage := spell.Damage
	if spell.Kills {
		return 2 * knockout
	}
	if damage == nil {
		return 0
	}
	mean := meanOf(damage.Dice)
	if damage.Each {
		mean *= float64(points)
	}
	if damage.Armor == spells.AllArmor || damage.Armor == spells.LeastArmor {
		mean -= usualArmor
	}
	return min(mean, knockout)
}

// hindranceOf is the share of a knockout that the spell comes to.
func hindranceOf(spell spells.Spell, modifiers table.Modifiers, points int) float64 {
	share := hindrance.Weigh(modifiers, core.Attacking)
	if spell.Is(spells.Disabling) {
		share = float64(min(points, fullHindrance)) / (2 * fullHindrance)
	}
	if len(spell.EndsOn) > 0 {
		share /= 2
	}
	return min(share, 1)
}
