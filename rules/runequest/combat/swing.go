package combat

import (
	"slices"
	"strconv"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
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
	exposure
	// thing is what strikes in the attacker's place, if anything does.
	thing   Thing
	account table.Account
}

// An exposure is what anyone can see of how a defender stands as a blow begins.
type exposure struct {
	helpless, prone, open bool
	// least is the level that a hit has at least, on someone open.
	least table.Level
}

func exposureOf(defender *table.Combatant) exposure {
	s := sheet.Of(defender)
	opening, open := s.Effects.BearingOn(core.Opening).Find(core.Opening)
	least := min(table.Success+table.Level(opening.Amount), table.Critical)
	return exposure{helpless: defender.Down(), prone: s.IsProne(), open: open, least: least}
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

// swingAt makes an attack. A creature's first in a round brings the others that go with it.
func swingAt(account table.Account, fight *table.Fight, strike table.Strike, weapon core.Weapon, source dice.Source) table.Account {
	attacker := fighterOf(strike.Attacker)
	first := attacker.Round.Attacks == 0 && !strike.Free && barrier(strike, weapon) == nil
	account = swingOnce(account, fight, strike, weapon, source)
	if !first {
		return account
	}
	strike.Free = true
	for _, name := range attacker.sheet.StrikesWith(weapon.Name) {
		next, _ := attacker.weaponOr(name)
		goesOn := !strike.Defender.Down() && attacker.unable() == "" && attacker.sheet.Forbidding(attackTags(next)...) == ""
		if next.Name == name && goesOn && attacker.reaches(strike.Defender, next) {
			account = swingOnce(account, fight, strike, next, source)
		}
	}
	return account
}

func swingOnce(account table.Account, fight *table.Fight, strike table.Strike, weapon core.Weapon, source dice.Source) table.Account {
	s := beginSwing(fight, strike, weapon, source)
	attacker := s.attacker
	s.account = account
	s.assault = attacker.assault(weapon, s.defender)
	if !strike.Free {
		attacker.Round.StruckOn = max(core.RankOf(fight), attacker.rankAfter(s.rank, &weapon, s.Aimed))
		attacker.Round.Attacks++
		attacker.unload(fight, weapon)
	}
	attacker.take(weapon)
	attacker.Hidden = false
	s.comeToBlows()
	if circle := barrier(strike, weapon); circle != nil {
		// The action goes to forcing a way in.
		_, entry := EnterCircle(strike.Attacker, strike.Defender, *circle, s.dice("attack"))
		return append(s.account, entry...)
	}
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

// isOwn is false for the blow of a thing, and for a missile that a spell has made.
func (s *swing) isOwn() bool { return s.phantom == 0 && s.thing.Weapon.Name == "" }

// resolve draws the attack, then the parry or dodge, the location, the damage and all that follows. A miss needs none of those.
func (s *swing) resolve() {
	s.exposure = exposureOf(s.defender.Combatant)
	attack := s.rollAttack()
	blow := &table.Blow{
		Attacker: s.attacker.Combatant, Defender: s.defender.Combatant, Weapon: s.weapon.Name, Key: s.key, Attack: &attack,
		Level: attack.Level,
	}
	s.account = append(s.account, table.Step{Blow: blow})
	var met guard
	var absorbed table.Modifiers
	if attack.Succeeded() && !s.open && !s.helpless {
		met, absorbed = s.defend(blow)
	}
	blow.Hit = attack.Succeeded() && !blow.Dodged
	if blow.Hit {
		s.land(blow, attack, absorbed)
	}
	if len(absorbed) > 0 {
		s.clash(blow, met, absorbed.Sum(table.OnArmor))
	}
	s.noticeAttack()
	if blow.Parry != nil && blow.Parry.Level == table.Fumble && !s.defender.Down() {
		s.fumbleDefence(met)
	}
	if attack.Level == table.Fumble && s.isOwn() {
		s.fumbleAttack()
	}
}

// circumstances are what changes the attack besides the attacker's own sheet.
func (s *swing) circumstances() table.Modifiers {
	modifiers := slices.Concat(s.Modifiers, s.defender.sheet.Modifiers(s.incoming...))
	switch {
	case s.isLongShot():
		modifiers = modifiers.With(core.SkillShare, "long range", half)
	case s.weapon.Missile:
	case s.helpless:
		modifiers = modifiers.With(core.Sure, "helpless foe", 1)
	case s.prone:
		modifiers = modifiers.With(table.OnSkill, "foe on the ground", fallen)
	}
	modifiers = append(modifiers, s.relief()...)
	if s.open {
		modifiers = modifiers.With(core.Sure, "wide open", 1)
	}
	if s.Aimed && !s.isAtLeisure() {
		modifiers = modifiers.With(core.SkillShare, "aimed", half)
	}
	if s.isBlind() {
		modifiers = modifiers.With(core.SkillShare, "unseen foe", core.InTheDark.Amount)
	}
	return modifiers
}

func (s *swing) rollAttack() table.Roll {
	modifiers := s.circumstances()
	if s.weapon.Missile && s.phantom == 0 && s.ability.Modifiers.Has(core.Sure) {
		modifiers = ownSkillOnly(modifiers)
	}
	ability := s.ability
	ability.TakesChecks = ability.TakesChecks && s.phantom == 0 && !s.helpless
	if s.phantom > 0 {
		ability.Modifiers = slices.DeleteFunc(slices.Clone(ability.Modifiers), func(m table.Modifier) bool { return m.Aspect == core.Sure })
	}
	// Only Martial Arts read the number rolled.
	attack := core.Contest(table.Attempt{Ability: ability, Modifiers: modifiers}, s.knowsMartialArts(), s.dice("attack"))
	if attack.Succeeded() {
		attack.Level = max(attack.Level, s.least)
	}
	return attack
}

// isAtLeisure reports a blow in melee at someone helpless, which lands wherever it is meant to.
func (s *swing) isAtLeisure() bool { return s.helpless && !s.weapon.Missile }

// defend spends any action that the defender's own attacks do not need, and returns what a parry absorbs.
func (s *swing) defend(blow *table.Blow) (met guard, absorbed table.Modifiers) {
	defender := s.defender
	met, has := defender.guardAgainst(s.weapon, max(1, s.heaviest))
	if !has {
		return met, nil
	}
	blow.Unguarded = !defender.canSpareDefence(s.fight)
	if blow.Unguarded {
		return met, nil
	}
	defender.Round.Defences++
	if met.item.Damage != "" && !defender.isRehearsed() && defender.sheet.ShunsWeapons() {
		s.account.Add(defender.sheet.Scruples(met.item))
	}
	roll := core.Roll(met.ability, s.lightOn(defender, s.attacker), s.dice("parry"))
	blow.Parry = &roll
	if met.isDodge() {
		blow.Dodged = roll.Level >= blow.Level
	} else if roll.Succeeded() {
		return met, met.absorbs(defender)
	}
	return met, nil
}

func (s *swing) notice(f fighter, event string) {
	if len(f.sheet.Effects) == 0 {
		return
	}
	s.account.Ends(f.Combatant, f.Effects().Notice(append(slices.Clip(s.tags), event)...))
}
