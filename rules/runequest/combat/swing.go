package combat

import (
	"slices"
	"strconv"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/table"
)

// maxMissiles bounds those that a spell adds to one shot.
const maxMissiles = 20

// A swing is one attack being worked out.
type swing struct {
	table.Manner
	fight              *table.Fight
	attacker, defender fighter
	weapon             core.Weapon
	*assault
	key    string
	source dice.Source
	// phantom counts the missiles that a spell has made. It is 0 for the real one.
	phantom int
	// thing is what strikes in the attacker's place, if anything does.
	thing   Thing
	account table.Account
}

func beginSwing(fight *table.Fight, strike table.Strike, weapon core.Weapon, source dice.Source) swing {
	attacker := fighterOf(strike.Attacker)
	attacker.Round.Swings++
	key := strconv.Itoa(attacker.ID) + "." + strconv.Itoa(attacker.Round.Swings)
	strike = fight.Corrected(key, strike)
	return swing{
		Manner: strike.Manner, fight: fight, attacker: attacker, defender: fighterOf(strike.Defender), weapon: weapon, key: key,
		source: source,
	}
}

func swingAt(account table.Account, fight *table.Fight, strike table.Strike, weapon core.Weapon, source dice.Source) table.Account {
	s := beginSwing(fight, strike, weapon, source)
	attacker := s.attacker
	s.account = account
	s.assault = attacker.assault(weapon, s.defender)
	if !strike.Free {
		attacker.Round.StruckOn = max(core.RankOf(fight), attacker.rankAfter(s.rank))
		attacker.Round.Attacks++
	}
	attacker.Held, attacker.Hidden = weapon.Name, false
	s.resolve()
	if weapon.Missile {
		extra := min(attacker.sheet.Modifiers(s.tags...).Sum(table.ExtraShot), maxMissiles)
		for s.phantom = 1; s.phantom <= extra; s.phantom++ {
			s.resolve()
		}
	}
	s.notice(attacker, table.Attacks)
	return s.account
}

func (s *swing) dice(purpose string) dice.Source {
	if s.phantom > 0 {
		purpose += strconv.Itoa(s.phantom)
	}
	return table.DiceFor(s.source, s.key, purpose)
}

// resolve draws the attack, then the parry or dodge, the location and the damage. A miss needs none of those.
func (s *swing) resolve() {
	attack := s.rollAttack()
	blow := &table.Blow{
		Attacker: s.attacker.Combatant, Defender: s.defender.Combatant, Weapon: s.weapon.Name, Key: s.key, Attack: &attack,
		Level: attack.Level,
	}
	s.account = append(s.account, table.Step{Blow: blow})
	var absorbed table.Modifiers
	if attack.Succeeded() {
		absorbed = s.defend(blow)
	}
	blow.Hit = attack.Succeeded() && !blow.Dodged
	if blow.Hit {
		s.land(blow, absorbed)
	}
	if attack.Level == table.Fumble {
		blow.Remarks = append(blow.Remarks, "a fumble: the GM says what goes wrong")
	}
	s.notice(s.defender, table.Attacked)
}

func (s *swing) rollAttack() table.Roll {
	modifiers := slices.Concat(s.Modifiers, s.defender.sheet.Modifiers(s.incoming...))
	switch {
	case s.weapon.Missile && s.Range == table.LongRange && !s.attacker.sheet.Modifiers(s.tags...).Has(core.TrueFlight):
		modifiers = modifiers.With(core.SkillShare, "long range", half)
	case !s.weapon.Missile && s.defender.sheet.HasLost(core.Leg):
		modifiers = modifiers.With(table.OnSkill, "foe on the ground", fallen)
	}
	ability := s.ability
	if s.phantom > 0 {
		ability.TakesChecks = false
		ability.Modifiers = slices.DeleteFunc(slices.Clone(ability.Modifiers), func(m table.Modifier) bool { return m.Aspect == core.Sure })
	}
	return core.RollForFace(ability, modifiers, s.dice("attack"))
}

// defend spends any action that the defender's own attacks do not need, and returns what a parry absorbs.
func (s *swing) defend(blow *table.Blow) table.Modifiers {
	defender := s.defender
	guard, has := defender.guardAgainst(s.weapon)
	if !has || defender.Down() {
		return nil
	}
	blow.Unguarded = !defender.canSpareDefence(s.fight)
	if blow.Unguarded {
		return nil
	}
	defender.Round.Defences++
	roll := core.Roll(guard.ability, nil, s.dice("parry"))
	blow.Parry = &roll
	if guard.isDodge() {
		blow.Dodged = roll.Level >= blow.Level
	} else if roll.Succeeded() {
		return guard.absorbs(defender)
	}
	return nil
}

// land lets a critical ignore armor or, if the attacker has named a location, strike there instead.
func (s *swing) land(blow *table.Blow, absorbed table.Modifiers) {
	if s.thing.General || s.thing.Knockback {
		s.landElement(blow)
		return
	}
	anatomy := s.defender.sheet.Anatomy()
	var location core.Location
	picked := blow.Level == table.Critical && s.Aim != ""
	if picked {
		aimed, unknown := anatomy.Match(s.Aim)
		location, picked = aimed, unknown == nil
	}
	if !picked {
		location = anatomy.Draw(s.dice("location"))
	}
	modifiers := s.attacker.sheet.Modifiers(s.tags...)
	hit := harm.Hit{
		Terms: append(s.damage(*blow.Attack, modifiers), absorbed...), Location: location.Name,
		IgnoresArmor: blow.Level == table.Critical && !picked, Tags: s.own,
		Bane: modifiers.Has(core.Bane) || (slices.Contains(s.tags, core.Truestone) && slices.Contains(s.tags, core.Chaos)),
	}
	if s.weapon.Missile && s.defender.sheet.Modifiers().Has(core.Circle) {
		hit.MaxDamage = s.maxDamage(modifiers)
	}
	var after table.Account
	blow.Harm, after = harm.Deal(s.defender.Combatant, hit, s.dice("concentration"))
	if len(absorbed) > 0 {
		blow.Remarks = slices.Insert(blow.Remarks, 0, "parried")
	}
	s.account.Add(after)
	s.notice(s.defender, table.Struck)
	if blow.Through > 0 {
		s.notice(s.attacker, table.Wounds)
	}
}

func (s *swing) notice(f fighter, event string) {
	if len(f.sheet.Effects) == 0 {
		return
	}
	s.account.Ends(f.Combatant, f.Effects().Notice(append(slices.Clip(s.tags), event)...))
}
