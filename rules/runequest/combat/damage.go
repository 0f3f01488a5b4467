package combat

import (
	"fmt"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

const (
	// mostDice bounds what a spell multiplies.
	mostDice = 100
	// martialArts doubles a natural weapon's dice, if the attack's roll is within that skill too.
	martialArts = "Martial Arts"
)

// damage draws the weapon's dice, those again for a special or a critical, any from spells, and the damage bonus.
func (s *swing) damage(attack table.Roll, modifiers table.Modifiers) (terms table.Modifiers) {
	source := s.dice("damage")
	draw := func(name, notation string) {
		// A sheet and a shelf admit only dice that can be drawn.
		points, _ := table.Sum(notation, source)
		terms = append(terms, table.Modifier{Name: name, Aspect: table.OnDamage, Amount: points})
	}
	if flame, has := modifiers.Find(core.FlameDice); has {
		draw(flame.Name, fmt.Sprintf("%dd6", min(max(flame.Amount, 1), mostDice)))
	} else {
		draw(s.weapon.Damage, s.weapon.Damage)
	}
	if attack.Level > table.Success && s.phantom == 0 {
		draw(attack.Level.String(), s.weapon.Damage)
	}
	if attack.Value <= s.attacker.sheet.Skills[martialArts] && s.weapon.Is(core.Natural) {
		draw(martialArts, s.weapon.Damage)
	}
	for _, again := range modifiers.Of(core.WeaponDice) {
		for range min(again.Amount, mostDice) {
			draw(again.Name, s.weapon.Damage)
		}
	}
	for _, extra := range modifiers.Of(table.ExtraDie) {
		draw(extra.Name, fmt.Sprintf("1d%d", max(1, extra.Amount)))
	}
	if bonus := s.attacker.sheet.DamageBonus(); bonus.Value != 0 && !s.weapon.Missile {
		draw("bonus "+bonus.String(), bonus.String())
	}
	return append(terms, modifiers.Of(table.OnDamage)...)
}
