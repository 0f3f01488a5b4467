package combat

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/table"
)

const (
	// perPace is the damage that knocks someone back a pace. A special moves nobody whose Size is over steadyTimes its damage.
	perPace     = 5
	steadyTimes = 3
	// holdTimes is the multiple of their own Size that someone can hold.
	holdTimes = 2
)

// bear gives someone an effect for the rest of this round and so many more. Outside a fight there are no rounds for it to last.
func (s *swing) bear(who fighter, effect table.Effect, rounds int) {
	if s.fight.Round == 0 || !who.InFight() {
		return
	}
	effect.Until = table.Expiry{Round: s.fight.Round + rounds}
	// Someone who bears all the effects that a sheet can hold is spared this one.
	_ = who.sheet.Effects.Add(effect)
}

// disarm takes a weapon out of someone's hand. How says where it is.
func (s *swing) disarm(who fighter, weapon core.Weapon, how string, rounds int) {
	gone := table.Modifiers{{Aspect: core.OutOfHand, On: []string{weapon.Name}}}
	s.bear(who, table.Effect{Name: weapon.Name + " " + how, Modifiers: gone}, rounds)
}

// floor puts someone on the ground until the next round is over. A rider falls from the saddle.
func (s *swing) floor(who fighter, source dice.Source) {
	if who.mount() != nil {
		s.account.Add(who.unhorse(source))
	}
	s.bear(who, table.Effect{Name: "on the ground", Modifiers: table.Modifiers{{Aspect: core.Prone}}}, 1)
}

// batter wears an item that some damage has got into, unless Resist Damage on it turns that.
func (s *swing) batter(owner fighter, item core.Weapon, points, damage int) {
	ward := owner.sheet.WardOn(item.Name, core.ResistDamage)
	if ward > 0 && damage > 0 && !core.Overcome("Damage", damage, ward, s.dice("wear")).Succeeded() {
		s.account.Figured(owner.Combatant, fmt.Sprintf("Magic turns the damage from %s's %s.", owner.Name, item.Name), "")
		return
	}
	s.wear(owner, item, points)
}

// wear takes armor points off an item, and tells of it. A natural weapon takes no such harm.
func (s *swing) wear(owner fighter, item core.Weapon, points int) {
	if points <= 0 || item.Is(core.Natural) {
		return
	}
	item = owner.sheet.Wear(item.Name, points)
	if item.IsBroken() {
		s.account.Figured(owner.Combatant, fmt.Sprintf("%s's %s breaks.", owner.Name, item.Name), "")
		if owner.sheet.Disenchant(item.Name) {
			s.account.Figured(owner.Combatant, "The enchantment of its metal is destroyed.", "")
		}
	} else if item.Lost > 0 {
		left := fmt.Sprintf("%d of %d armor points", item.PointsLeft(), item.ArmorPoints)
		s.account.Figured(owner.Combatant, fmt.Sprintf("%s's %s is damaged", owner.Name, item.Name), left)
	}
}

// clash settles what a parry does to both items. One that is overwhelmed loses a point, doubled for each level by which the attack
// was better. A parry that is the better costs the attacker's weapon a point for each level (Basic Roleplaying, p. 147).
func (s *swing) clash(blow *table.Blow, met guard, absorbed int) {
	lead := int(blow.Level - blow.Parry.Level)
	if damage := blow.Damage(); damage > absorbed && (damage > 2*absorbed || !s.defender.sheet.Stuff(met.item.Name).Has(core.Tough)) {
		s.batter(s.defender, met.item, 1<<max(0, lead), damage-absorbed)
	}
	if s.isOwn() && s.weapon.ArmorPoints > 0 {
		s.batter(s.attacker, s.weapon, -lead, -lead)
	}
}

// taint is the venom or the disease that a wound lets in.
func (s *swing) taint(blow *table.Blow, venom dice.Source) {
	victim := s.defender
	if s.weapon.Venom > 0 && !victim.sheet.Dead {
		s.account.Add(harm.Poison(victim.Combatant, s.weapon.Venom, venom))
		blow.Incapacitated = victim.Down()
	}
	kind := s.attacker.sheet.Kind()
	// A creature does not outlast the fight, and so has no time to sicken.
	if kind.Contagion == 0 || victim.Character == nil || victim.sheet.Dead {
		return
	}
	source := s.dice("contagion")
	if source.Roll(core.Percentile) > kind.Contagion {
		return
	}
	disease, listed := core.Diseases.Get(victim.sheet.Homebrew, kind.Diseases[source.Roll(len(kind.Diseases))-1])
	if listed && !harm.Has(victim.sheet, disease) {
		s.account.Add(harm.Expose(victim.Combatant, disease, nil, source))
	}
}

// followThrough is what a blow does besides wounding: it takes hold, impales or knocks back.
func (s *swing) followThrough(blow *table.Blow, parried bool) {
	telling, size := blow.Level > table.Success && s.phantom == 0, s.defender.sheet.Characteristic(table.Size)
	switch damage := blow.Damage(); {
	case s.weapon.Is(core.Entangling):
		s.entangle(blow, parried)
	case telling && s.weapon.Is(core.Impaling):
		s.impale(blow)
	case s.weapon.Missile:
	case telling && damage*steadyTimes >= size:
		s.knockBack(core.RoundedUp(damage, perPace))
	case damage > size:
		s.knockBack(core.RoundedUp(damage-size, perPace))
	}
}

// impale leaves a weapon in a foe who still stands, for a round, unless half its skill frees it.
func (s *swing) impale(blow *table.Blow) {
	if blow.Through == 0 {
		return
	}
	blow.Remarks = append(blow.Remarks, "impaled")
	if s.weapon.Missile || s.weapon.Is(core.Natural) || !s.isOwn() || s.defender.Down() || s.fight.Round == 0 {
		return
	}
	ability := s.ability
	ability.TakesChecks = false
	roll := core.Roll(ability, table.Modifiers{}.With(core.SkillShare, "stuck", half), s.dice("impale"))
	step := table.Step{Who: s.attacker.Combatant, Text: fmt.Sprintf("%s pulls the %s free", s.attacker.Name, s.weapon.Name), Roll: &roll}
	if !roll.Succeeded() {
		step.Text = fmt.Sprintf("%s's %s is stuck until the next round is over", s.attacker.Name, s.weapon.Name)
		s.disarm(s.attacker, s.weapon, "stuck", 1)
	}
	s.account = append(s.account, step)
}

// knockBack drives the defender so many paces, who then falls unless they make Dexterity × 5. A rider rolls Ride to keep the saddle.
func (s *swing) knockBack(paces int) {
	victim := s.defender
	if paces == 0 || s.fight.Round == 0 || victim.Down() || !victim.sheet.Has(table.Size) || victim.sheet.IsProne() {
		return
	}
	text, footing := victim.Name+" is rocked in the saddle", victim.sheet.Ability(table.Dexterity.Name())
	if victim.mount() != nil {
		footing = victim.riding()
	} else {
		text = victim.Name + " is knocked back " + prose.Count(paces, "pace")
		victim.Position += paces * cmp.Or(cmp.Compare(victim.Position, s.attacker.Position), -victim.Side.Ahead())
	}
	if victim.sheet.Anatomy().Count(core.Leg) == 0 || !victim.sheet.Has(table.Dexterity) {
		s.account.Figured(victim.Combatant, text+".", "")
		return
	}
	source := s.dice("knockback")
	roll := core.Roll(footing, nil, source)
	s.account = append(s.account, table.Step{Who: victim.Combatant, Text: text + prose.If(!roll.Succeeded(), ", and falls"), Roll: &roll})
	if !roll.Succeeded() {
		s.floor(victim, source)
	}
}

func heldBy(holder fighter) string { return "held by " + holder.Name }

func (f fighter) isHeldBy(holder fighter) bool { return f.sheet.Bears(heldBy(holder)) }

// grapple takes hold, which does no damage but what magic such as Ironhand adds on contact.
func (s *swing) grapple(blow *table.Blow, parried bool) {
	// The hold is told after any harm, which replaces the remarks.
	defer s.entangle(blow, parried)
	magic := s.attacker.sheet.Modifiers(s.tags...).Of(table.OnDamage)
	if parried || magic.Sum(table.OnDamage) <= 0 {
		return
	}
	hit := harm.Hit{Terms: magic, Tags: s.own}
	hit.Location, hit.IgnoresArmor = s.locate(blow.Level)
	var after table.Account
	blow.Harm, after = harm.Deal(s.defender.Combatant, hit, s.dice("concentration"))
	s.account.Add(after)
}

// entangle holds the defender until the next round is over: they cannot move or dodge, and attack at half chance.
func (s *swing) entangle(blow *table.Blow, parried bool) {
	size := s.defender.sheet.Characteristic(table.Size)
	switch {
	case parried || s.defender.Down():
	case len(s.defender.sheet.Locations()) == 0 || size > holdTimes*cmp.Or(s.attacker.sheet.Characteristic(table.Size), size):
		blow.Remarks = append(blow.Remarks, "no hold can be had")
	default:
		blow.Remarks = append(blow.Remarks, "held")
		s.bear(s.defender, table.Effect{Name: heldBy(s.attacker), Modifiers: table.Modifiers{
			{Aspect: table.Forbid, On: []string{core.Moving, core.Dodging}},
			{Aspect: core.SkillShare, Amount: half, On: []string{core.Attacking}},
		}}, 1)
	}
}
