package combat

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// A Thing is what a spell moves, and strikes with.
type Thing struct {
	Weapon  core.Weapon
	Ability table.Ability
	// Bonus is the dice of its damage bonus.
	Bonus string
	// General damage goes to no location, and Knockback does not wound.
	General, Knockback bool
}

// Strike is the thing's blow, for the attacker who moves it. It takes none of their actions, and nothing on their sheet adds to it.
func (t Thing) Strike(fight *table.Fight, strike table.Strike, source dice.Source) table.Account {
	s := beginSwing(fight, strike, t.Weapon, source)
	s.attacker.sheet, s.thing = &sheet.Sheet{}, t
	tags := t.Weapon.Tags()
	s.assault = &assault{own: tags, tags: tags, incoming: append(attackTags(t.Weapon), table.Incoming), ability: t.Ability, bonus: t.Bonus}
	s.heaviest = table.Highest(t.Weapon.Damage + t.Bonus)
	s.resolve()
	return s.account
}

func (s *swing) landElement(blow *table.Blow) {
	terms := table.Modifiers{draw(s.weapon.Damage, s.weapon.Damage, s.dice("damage"))}
	if s.thing.Knockback || s.weapon.Is(core.Buffeting) {
		blow.Remarks = append(blow.Remarks, fmt.Sprintf("%d points of knockback", terms.Sum(table.OnDamage)))
		s.knockBack(core.RoundedUp(max(0, terms.Sum(table.OnDamage)-s.defender.sheet.Characteristic(table.Size)), perPace))
		return
	}
	var after table.Account
	blow.Harm, after = harm.Deal(s.defender.Combatant, harm.Hit{Terms: terms, Location: core.General, Tags: s.own}, s.dice("concentration"))
	s.account.Add(after)
	s.notice(s.defender, table.Struck)
}

// Direct lets a caster's thing strike once in a round. It takes an action, unless one goes to keeping up the spell already.
func Direct(caster *table.Combatant, sustained bool) error {
	f := fighterOf(caster)
	if f.Round.Directed {
		return refusal.Newf("%s's spell has struck this round. The GM moves on with /combat next.", f.Name)
	}
	if !sustained {
		if err := Spend(caster); err != nil {
			return err
		}
	}
	f.Round.Directed = true
	return nil
}

// DirectAsAttack is Direct for a blow that takes the place of the caster's own.
func DirectAsAttack(caster *table.Combatant, sustained bool) error {
	f := fighterOf(caster)
	if f.Round.Attacks > 0 {
		return refusal.Newf("That takes %s's attack, which is made for this round. The GM moves on with /combat next.", f.Name)
	}
	if err := Direct(caster, sustained); err != nil {
		return err
	}
	f.Round.Diverted = true
	return nil
}
