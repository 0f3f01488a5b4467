package combat

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// isProof reports a defender whom this weapon cannot harm by itself.
func (s *swing) isProof() bool {
	if s.isBlocked() || s.defender.isManifest() {
		return true
	}
	return s.defender.sheet.Modifiers(s.own...).Has(core.Proof) &&
		(!s.attacker.sheet.IsEnchanted(s.weapon.Name) || s.defender.sheet.Modifiers(core.Enchanted).Has(core.Proof))
}

// isManifest is true of a spirit under Visibility. A blow at a discorporate shaman is at the body.
func (f fighter) isManifest() bool {
	return len(f.sheet.Effects.BearingOn(core.Manifest)) > 0 && !f.sheet.IsDiscorporate()
}

// isBlocked is true of a spirit that has fewer magic points than the defender's Spirit Block.
func (s *swing) isBlocked() bool {
	spirit, warded := s.attacker.sheet, s.defender.sheet
	return len(warded.Effects) > 0 && spirit.IsSpirit() && spirit.MagicPoints() < warded.Modifiers().Sum(spells.SpiritBar)
}

// onlyMagic leaves out the damage that is not from one of the attacker's spells.
func onlyMagic(terms, magic table.Modifiers) table.Modifiers {
	return slices.DeleteFunc(terms, func(term table.Modifier) bool {
		isSource := func(spell table.Modifier) bool { return spell.Name == term.Name }
		return term.Aspect == table.OnDamage && !slices.ContainsFunc(magic, isSource)
	})
}

// touch settles what the attacker's weapon does besides wounding.
func (s *swing) touch(blow *table.Blow, parried bool, source dice.Source) {
	if !s.isOwn() || (parried && blow.Through == 0) {
		return
	}
	for _, touch := range s.attacker.sheet.Kind().Touches {
		if touch.Weapon == s.weapon.Name && (blow.Through > 0 || !touch.MustWound) && !s.defender.sheet.Dead {
			s.afflict(touch, source)
			blow.Incapacitated = s.defender.Down()
		}
	}
}

func (s *swing) afflict(touch creatures.Touch, source dice.Source) {
	attacker, victim := s.attacker, s.defender
	if !victim.sheet.Has(touch.Against) {
		s.account.Figured(victim.Combatant, fmt.Sprintf("%s is immune to the %s.", victim.Name, touch.Name), "")
		return
	}
	if s.isBlocked() {
		s.account.Figured(victim.Combatant, fmt.Sprintf("Magic keeps the %s from %s.", touch.Name, victim.Name), "")
		return
	}
	defence := victim.sheet.Characteristic(touch.Against)
	if attacker.sheet.IsSpirit() {
		defence += victim.sheet.Modifiers().Sum(spells.SpiritDefense)
	}
	roll := core.Overcome(prose.Capital(touch.Name), attacker.sheet.MagicPoints(), defence, source)
	// The roll would show both sides' figures, so it is the GM's.
	s.account = append(s.account, table.Step{Who: attacker.Combatant, Roll: &roll, Secret: true})
	if !roll.Succeeded() {
		s.account.Figured(victim.Combatant, fmt.Sprintf("%s resists the %s.", victim.Name, touch.Name), "")
		return
	}
	if touch.Damage != "" {
		terms := table.Modifiers{draw(touch.Damage, touch.Damage, source)}
		s.account.Add(harm.InflictGeneral(victim.Combatant, touch.Name, terms, source))
	}
	if touch.Drain != "" {
		s.drain(touch, max(0, draw(touch.Drain, touch.Drain, source).Amount))
	}
	if len(touch.Modifiers) > 0 && !victim.sheet.Dead {
		s.bear(victim, table.Effect{Name: touch.Name, Modifiers: touch.Modifiers}, touch.Rounds)
		s.account.Figured(victim.Combatant, fmt.Sprintf("%s succumbs: %s.", victim.Name, touch.Name), "")
	}
}

func (s *swing) drain(touch creatures.Touch, points int) {
	attacker, victim := s.attacker.sheet, s.defender.sheet
	points = min(points, victim.MagicPoints())
	victim.SetMagicPoints(victim.MagicPoints() - points)
	if touch.Feeds {
		attacker.SetMagicPoints(attacker.MagicPoints() + points)
	}
	text := fmt.Sprintf("%s drains %s from %s", s.attacker.Name, prose.Count(points, "magic point"), s.defender.Name)
	text += prose.If(victim.MagicPoints() == 0, ", who falls unconscious")
	s.account.Figured(s.defender.Combatant, text, fmt.Sprint(victim.MagicPoints(), " left"))
}

// backlash is what the defender's body does to whoever has hit it in melee.
func (s *swing) backlash(blow *table.Blow, source dice.Source) {
	if s.weapon.Missile || !s.isOwn() {
		return
	}
	nature := s.defender.sheet.Modifiers()
	if acid := nature.Sum(core.Caustic); acid > 0 && (blow.Through > 0 || nature.Has(core.Proof)) {
		s.batter(s.attacker, s.weapon, acid, acid)
	}
	if count := min(nature.Sum(core.Bursts), maxDice); count > 0 && !s.helpless && s.defender.Down() {
		s.defender.sheet.Dead = true
		s.account.Figured(s.defender.Combatant, s.defender.Name+" bursts.", "")
		notation := fmt.Sprint(count, "d6")
		hit := harm.Hit{Terms: table.Modifiers{draw(notation, notation, source)}}
		s.account.Add(harm.Inflict(nil, s.attacker.Combatant, "the burst", hit, source))
	}
}

func (f fighter) regenerate() table.Account {
	if f.sheet.Dead || f.sheet.Damage() == 0 {
		return nil
	}
	points := f.sheet.Modifiers().Sum(core.Regeneration)
	if points <= 0 {
		return nil
	}
	healed, account := harm.Heal(f.Combatant, "", points)
	if healed == 0 {
		return nil
	}
	return account
}

// strideWith slows one who goes on all fours, and has reared up to use both hands.
func (f fighter) strideWith(weapon core.Weapon, stride int) int {
	divisor := f.sheet.Kind().UprightDivisor
	if divisor == 0 || stride == 0 {
		return stride
	}
	hasShield := slices.ContainsFunc(f.arms(), func(item core.Weapon) bool { return item.Is(core.Shield) })
	fillsBothHands := weapon.Hands() >= 2 || (hasShield && weapon.Hands() == 1)
	if !fillsBothHands {
		return stride
	}
	return max(1, core.Nearest(stride, divisor))
}
