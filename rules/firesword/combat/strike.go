package combat

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
)

// A swing is one attack, which may fall on several.
type swing struct {
	*arena
	table.Manner
	key      string
	attacker *fighter
	weapon   *gear.Weapon
	step     int
}

func (s *swing) dice(purpose string) dice.Source { return table.DiceFor(s.source, s.key, purpose) }

// strike draws the attack, then each defender's dice, then any fumbles, the attacker's first.
func (a *arena) strike(strike table.Strike, weapon *gear.Weapon) {
	attacker := a.of(strike.Attacker)
	attacker.Round.Swings++
	key := strconv.Itoa(attacker.ID) + "." + strconv.Itoa(attacker.Round.Swings)
	strike = a.Corrected(key, strike)
	defender := a.of(strike.Defender)
	s := &swing{arena: a, Manner: strike.Manner, key: key, attacker: attacker, weapon: weapon}
	if !strike.Free {
		attacker.Round.Attacks++
		attacker.Round.Spent += a.costToDraw(attacker, weapon)
	}
	s.step = attacker.stepOf(weapon, defender)
	attacker.Hidden = false
	a.account.Add(casting.DrawEyes(a.Fight, attacker.Combatant))
	attacker.takeUp(weapon)
	if s.isFrightenedBy(defender) {
		return
	}
	if weapon.IsMissile() {
		attacker.Round.ShotAt = defender.ID
		s.runUp(defender)
		if attacker.Mount != "" && weapon.Name == longbow {
			s.account.AskGM("A longbow is awkward in the saddle, where a composite bow is not (p. 7).")
		}
	}

	if weapon.Die == 0 {
		s.assail(defender)
		return
	}
	attack := skills.Roll(s.aim(defender), s.dice("attack"))
	exchanges := s.spread(defender, attack)
	for _, e := range exchanges {
		e.resolve()
	}
	s.notice(attacker, table.Attacks, defender)
	if attack.Level == table.Fumble {
		s.fumble(attacker, weapon.Name, false)
	}
	for _, e := range exchanges {
		if e.Parry != nil && e.Parry.Level == table.Fumble {
			s.fumble(e.defender, e.guard.item, true)
		}
	}
}

// isFrightenedBy has a spirit meet what guards its target, at its first attack of a round (pp. 12, 155).
func (s *swing) isFrightenedBy(defender *fighter) bool {
	if s.attacker.sheet.Species == "" || s.attacker.Round.Swings > 1 || !s.attacker.sheet.Kind().Has(creatures.Spirit) {
		return false
	}
	account, fled := spirits.Frighten(s.Fight, s.attacker.Combatant, defender.Combatant, s.dice("dread"))
	s.account.Add(account)
	return fled
}

// aim is attempt, once the attacker has looked for a defender whom they overlook (p. 94).
func (s *swing) aim(defender *fighter) table.Attempt {
	attempt := s.attempt(defender)
	if !slices.ContainsFunc(attempt.Modifiers, func(m table.Modifier) bool { return m.Name == "blind" }) {
		return attempt
	}
	s.account.Add(casting.LookFor(s.Fight, s.attacker.Combatant, defender.Combatant, s.dice("spot")))
	if !casting.Finds(s.Fight, s.attacker.Combatant, defender.Combatant) {
		s.account.AskGM("%s strikes blind, not seeing %s. If a spell hides them, /magic defy makes the roll to see through it.",
			s.attacker.Name, defender.Name)
	}
	return s.attempt(defender)
}

// spread makes a sweeping special or better an attack on every foe engaged, one level lower (p. 28).
// A sweeping cone loses no level (p. 135).
func (s *swing) spread(first *fighter, attack table.Roll) (exchanges []*exchange) {
	defenders := []*fighter{first}
	if s.Sweep && attack.Level > table.Success && !s.weapon.IsMissile() {
		defenders = append(defenders, slices.DeleteFunc(s.engagedWith(s.attacker), func(f *fighter) bool { return f == first })...)
	}
	if len(defenders) > 1 {
		attack.Remarks = append(attack.Remarks, fmt.Sprintf("a %s spread over %d foes", attack.Level, len(defenders)))
		attack.Level--
	}
	if s.Sweep && s.weapon.Cone && s.weapon.IsMissile() {
		defenders = append(defenders, s.beside(first)...)
	}
	for at, defender := range defenders {
		blow := &table.Blow{
			Attacker: s.attacker.Combatant, Defender: defender.Combatant, Weapon: s.weapon.Name, Key: s.key, Attack: new(attack),
		}
		exchanges = append(exchanges, &exchange{swing: s, Blow: blow, defender: defender, place: at})
		// It is one roll, however many it meets.
		attack.Ability.TakesChecks, attack.EarnsCheck = false, false
	}
	return exchanges
}

// tags are those of the blow as it falls on a defender.
func (s *swing) tags(defender *fighter) []string {
	tags := slices.Concat(s.weapon.Tags(), defender.sheet.Nature())
	if slices.ContainsFunc(defender.sheet.Effects, table.IsSurprise) {
		tags = append(tags, table.SurpriseGroup)
	}
	if s.attacker.Round.Moved {
		tags = append(tags, "charge")
	} else if s.attacker.Engaged && s.attacker.bears(spells.Charging) {
		tags = append(tags, "engaged")
	}
	return tags
}

func (s *swing) attempt(defender *fighter) table.Attempt {
	attacker, tags := s.attacker, append(s.tags(defender), deedOf(s.weapon))
	difficulty := s.difficultyWith(defender)
	if difficulty == table.Heroic {
		// A Blur that is strong enough for a d20 is no help against a d30 (p. 90).
		tags = append(tags, "heroic")
	}
	if s.weapon.IsMissile() && s.isBlindTo(defender) {
		tags = append(tags, "unseen target")
	}
	modifiers := slices.Concat(s.Modifiers, s.ofWeapon(tags), defender.sheet.Modifiers(append(tags, table.Incoming)...))
	if s.weapon.Die > 0 {
		modifiers = modifiers.With(table.OnSkill, "size", defender.sheet.Size().ToHit())
	}
	modifiers = append(modifiers, attacker.unprovoked(defender)...)
	for _, situation := range skills.Situations() {
		given := slices.ContainsFunc(s.Modifiers, func(m table.Modifier) bool { return m.Name == situation.Name })
		if !given && s.holds(situation.Name, defender) {
			modifiers = append(modifiers, situation)
		}
	}
	ability := attacker.ability(attacker.attackSkill(s.weapon), tags...)
	return table.Attempt{Ability: defender.evensOut(ability), Modifiers: modifiers, Difficulty: difficulty}
}

// isBlindTo is true of a blinded attacker, and of one from whom the defender is hidden. Mere darkness is neither (p. 82).
func (s *swing) isBlindTo(defender *fighter) bool {
	blinds := func(m table.Modifier) bool { return strings.EqualFold(m.Name, "blind") }
	return s.holds("blind", defender) || slices.ContainsFunc(s.Modifiers, blinds) ||
		(slices.Contains(s.attacker.Effects().Names(), "Blind") && casting.IsBlind(s.attacker.Combatant))
}

// evensOut takes exhaustion off a foe's ability if the fighter is exhausted too: it tells only against the fresh (p. 32).
func (f *fighter) evensOut(ability table.Ability) table.Ability {
	isExhaustion := func(m table.Modifier) bool { return strings.EqualFold(m.Name, "exhausted") }
	if slices.ContainsFunc(ability.Modifiers, isExhaustion) && slices.ContainsFunc(f.sheet.Modifiers("skill"), isExhaustion) {
		ability.Modifiers = slices.DeleteFunc(slices.Clone(ability.Modifiers), isExhaustion)
	}
	return ability
}

func (s *swing) ofWeapon(tags []string) table.Modifiers {
	return table.Effects{{Name: s.weapon.Name, Modifiers: s.weapon.Modifiers}}.Bearing(tags...)
}

// holds knows the situations of pp. 32-33 that follow from the fight itself.
func (s *swing) holds(situation string, defender *fighter) bool {
	switch situation {
	case "blind":
		return !casting.Finds(s.Fight, s.attacker.Combatant, defender.Combatant)
	case "long range":
		return s.weapon.IsMissile() && s.weapon.Die > 0 && s.rangeTo(defender) == table.LongRange
	case "moving target":
		return s.weapon.IsMissile() && s.weapon.Die > 0 && defender.Moved && defender.Order.Action == table.Flee
	case "from horseback":
		return s.weapon.IsMissile() && s.attacker.Mount != "" && s.attacker.Moved
	case "mounted foe":
		return !s.weapon.IsMissile() && s.attacker.Mount == "" && defender.Mount != ""
	default:
		return false
	}
}

// rangeTo is the one given, or else the one measured. Where the GM has given no distance, it is the usual one.
func (s *swing) rangeTo(defender *fighter) table.Range {
	switch gap := s.attacker.Gap(defender.Combatant); {
	case s.Range != "" || gap == 0:
		return s.Range
	case gap <= s.weapon.PointBlank:
		return table.PointBlank
	case 2*gap > s.weapon.Range:
		return table.LongRange
	default:
		return ""
	}
}

// notice ends the effects that an event of this blow ends.
func (s *swing) notice(f *fighter, event string, defender *fighter) {
	if len(f.sheet.Effects) == 0 {
		return
	}
	if event == table.Attacked {
		s.account.Add(sheet.Resent(f.Combatant, s.attacker.Combatant))
	}
	s.account.Ends(f.Combatant, f.Effects().Notice(append(s.tags(defender), event)...))
}
