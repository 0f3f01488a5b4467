package combat

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

const (
	// maxDice bounds what a spell multiplies.
	maxDice = 100
	// usualTerms are the weapon, the bonus, a parry and armor.
	usualTerms = 4
	// martialArts doubles a natural weapon's dice, if the attack's roll is within that skill too.
	martialArts = "Martial Arts"
)

// bites reports a weapon whose dice are drawn again for a special or a critical. The draft's Fireblade says so of edges and points,
// and its Firearrow of any missile.
func (s *swing) bites() bool {
	return s.weapon.Missile || s.weapon.Is(core.Blade) || s.weapon.Is(core.Impaling)
}

// knowsMartialArts is true of any natural weapon, but a morocanth's art is only for its claws.
func (s *swing) knowsMartialArts() bool {
	own := s.attacker.sheet
	return own.Skills[martialArts] > 0 && s.weapon.Is(core.Natural) &&
		(strings.HasPrefix(s.weapon.Name, "Claw") || !slices.Contains(own.Nature(), "morocanth"))
}

// damageFelt is as much of the damage as the defender is not proof against. Exact odds try each total of it once.
func (s *swing) damageFelt(attack table.Roll, modifiers table.Modifiers) table.Modifiers {
	felt := func(source dice.Source) table.Modifiers {
		terms := s.damage(attack, modifiers, source)
		if s.defender.isManifest() {
			return onlyMagic(terms, nil)
		}
		if s.isProof() {
			return onlyMagic(terms, modifiers)
		}
		return terms
	}
	total := func(terms table.Modifiers) int { return terms.Sum(table.OnDamage) }
	source := s.dice("damage")
	if !dice.Enumerates(source) {
		return felt(source)
	}
	name := func() string { return fmt.Sprint("damage ", s.key, attack.Level, attack.Value) }
	return slices.Clip((&dice.Stage[table.Modifiers, int]{Name: name, Draw: felt, Key: total}).From(source))
}

// damage draws the weapon's dice, those again if it bites, any from spells, and the damage bonus, which a missile of fire lacks.
// The critical of any other weapon has its dice at their highest.
func (s *swing) damage(attack table.Roll, modifiers table.Modifiers, source dice.Source) table.Modifiers {
	var terms table.Modifiers
	switch telling := attack.Level > table.Success && s.phantom == 0; {
	case telling && s.bites():
		terms = s.weaponDamage(modifiers, source)
		terms = append(terms, draw(attack.Level.String(), s.weapon.Damage, source))
	case telling && attack.Level == table.Critical:
		terms = s.weaponDamage(modifiers, table.TopFaces{})
	default:
		terms = s.weaponDamage(modifiers, source)
	}
	if s.knowsMartialArts() && attack.Value <= s.attacker.sheet.Skills[martialArts] {
		terms = append(terms, draw(martialArts, s.weapon.Damage, source))
	}
	for _, extra := range modifiers.Of(table.ExtraDie) {
		terms = append(terms, draw(extra.Name, fmt.Sprintf("1d%d", max(1, extra.Amount)), source))
	}
	if s.charging != "" && s.attacker.Round.Walked > 0 {
		terms = append(terms, draw("charge "+s.charging, s.charging, source))
	} else if s.bonus != "" && (!s.weapon.Missile || !modifiers.Has(core.FlameDice)) {
		terms = append(terms, draw("bonus "+s.bonus, s.bonus, source))
	}
	return append(terms, modifiers.Of(table.OnDamage)...)
}

// maxDamage is that of a plain hit with every die at its highest.
func (s *swing) maxDamage(modifiers table.Modifiers) int {
	return s.damage(table.Roll{Level: table.Success, Value: core.Percentile}, modifiers, table.TopFaces{}).Sum(table.OnDamage)
}

// weaponDamage is the weapon's own damage, multiplied by one spell or replaced by another. With both, the greater counts.
func (s *swing) weaponDamage(modifiers table.Modifiers, source dice.Source) (terms table.Modifiers) {
	var fire table.Modifiers
	if flame, has := modifiers.Find(core.FlameDice); has {
		fire = append(fire, draw(flame.Name, fmt.Sprintf("%dd6", min(max(flame.Amount, 1), maxDice)), source))
		if !modifiers.Has(core.WeaponDice) {
			return fire
		}
	}
	terms = append(make(table.Modifiers, 0, usualTerms), draw(s.weapon.Damage, s.weapon.Damage, source))
	again, _ := modifiers.Find(core.WeaponDice)
	for range min(again.Amount, maxDice) {
		terms = append(terms, draw(again.Name, s.weapon.Damage, source))
	}
	if fire != nil && fire.Sum(table.OnDamage) > terms.Sum(table.OnDamage) {
		return fire
	}
	return terms
}

func draw(name, notation string, source dice.Source) table.Modifier {
	// A sheet and a shelf admit only dice that can be drawn.
	points, _ := table.Sum(notation, source)
	return table.Modifier{Name: name, Aspect: table.OnDamage, Amount: points}
}
