package combat

import (
	"strings"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// A person fights by their sheet, as it stands at each blow.
type person struct{ *sheet.Sheet }

func (p person) weapons() []gear.Weapon {
	var all []gear.Weapon
	for _, name := range p.Weapons {
		if name != gear.Unarmed {
			weapon, _ := p.Weapon(name)
			all = append(all, weapon)
		}
	}
	unarmed, _ := p.Weapon(gear.Unarmed)
	return append(all, unarmed)
}

func (p person) attack(weapon gear.Weapon) table.Ability {
	return p.best(weapon.Skill, weapon.Name+" Attack", weapon.Name)
}

// best returns the highest learned skill of these names, whatever its speciality; else the first, unlearned.
func (p person) best(skills ...string) table.Ability {
	best := p.Ability(skills[0])
	for _, learned := range p.SkillNames() {
		for _, skill := range skills {
			if strings.EqualFold(table.BaseSkill(learned), skill) && (best.Unlearned || p.Skills[learned] > best.Level) {
				best = p.Ability(learned)
			}
		}
	}
	return best
}

// guard is the shield if one is up. Otherwise it is the best parry among the weapons to hand, or bare hands.
func (p person) guard(wielded, against gear.Weapon) guard {
	if shield := p.shield(wielded); shield != gear.NoShield {
		return guard{skill: p.best("Shield Parry"), shield: shield}
	}
	var guards []guard
	if p.Skills[sheet.Dodge] > 0 {
		guards = append(guards, guard{skill: p.best(sheet.Dodge)})
	}
	for _, weapon := range p.weapons() {
		inHand := weapon.Name == wielded.Name || (weapon.Reach == 1 && !wielded.TwoHanded)
		if !inHand || weapon.Parry == "" {
			continue
		}
		if skill := p.best(weapon.Parry, weapon.Name+" Parry"); !skill.Unlearned || !weapon.Taught {
			guards = append(guards, guard{skill: skill, slight: weapon.Slight})
		}
	}
	if len(guards) == 0 {
		return p.bareHands(against)
	}
	best := guards[0]
	for _, other := range guards {
		if other.skill.Level > best.skill.Level {
			best = other
		}
	}
	return best
}

// bareHands opposes a weapon at a loss to the value of the roll (p. 22).
func (p person) bareHands(against gear.Weapon) guard {
	loss := -10
	switch {
	case against.Name == gear.Unarmed:
		loss = 0
	case against.Reach == 1:
		loss = -5
	}
	skill := p.best("Unarmed Combat")
	skill.Modifiers = skill.Modifiers.With(table.OnValue, "unarmed", loss)
	return guard{skill: skill}
}

func (p person) shield(wielded gear.Weapon) gear.Shield {
	if wielded.TwoHanded {
		return gear.NoShield
	}
	return p.Shield
}

func (p person) unfit() string { return p.Unfit() }
