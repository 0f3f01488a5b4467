package casting

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const (
	// touchTimes is the multiple of Dexterity that lays a hand on someone unwilling.
	touchTimes = 3
	// irresistible is the tag of a spell that no defensive magic stops.
	irresistible = "irresistible"
	// OnThing is the tag of a spell on something that its target has or stands by, which their defensive magic does not guard.
	OnThing = "on a thing"
)

// isUnwilling is false for whoever accepts the spell, or is past resisting it. A sleeper still resists, and the Befuddled always do.
func (p *Plan) isUnwilling(target *table.Combatant) bool {
	s := sheet.Of(target)
	state := s.Incapacity()
	if state == "unconscious" {
		state = sheet.Of(p.guardOf(target)).Incapacity()
	}
	if p.Free || target == p.Caster || p.Spell.Weapon != "" || state == "unconscious" || state == "dead" {
		return false
	}
	if s.Modifiers().Has(spells.Wary) {
		return true
	}
	asleep := state != "" && slices.Contains(s.Effects.Spells(), "Sleep")
	return !p.Willing && (p.Spell.Hostile || p.refused || asleep || len(p.At) == 0 || target.Side != p.Caster.Side)
}

func (p *Plan) isResistedBy(target *table.Combatant) bool {
	return p.Spell.Contest != spells.Unresisted && p.isUnwilling(target)
}

// goesOnFrom reports whether what the spell does to a target can change what it does to someone else.
func (a *Act) goesOnFrom(target *table.Combatant) bool {
	wards := sheet.Of(target).Modifiers()
	return target == a.Caster || wards.Has(spells.Reflection) || wards.Has(spells.Castback) ||
		len(mindsWith(target, a.Fight)) > 0
}

func (a *Act) reach(target *table.Combatant) {
	if a.Spell.Hostile {
		a.Add(combat.Provoke(target, a.Caster))
		for _, name := range target.Effects().Notice(spells.Assailed, spells.Targeted) {
			a.Tell(target, target.Name+": "+target.Shown(name)+" ends.", "")
		}
	}
	switch {
	case a.Relic != nil && sheet.Of(target).IsSparedBy(*a.Relic):
		a.fail(target, target.Name+" is proof against "+a.Relic.Name+".", "")
	case !a.Waived && len(a.At) > 0 && !Fits(a.Spell, target):
		a.fail(target, "It has no hold on "+target.Name+".", "")
	case a.isUnwilling(target) && a.Force < a.spiritBlockOf(target):
		a.fail(target, "Magic keeps "+a.Caster.Name+" from reaching "+target.Name+".", "")
	case a.Spell.Reach == spells.Touch && a.isUnwilling(target) && !target.Down() && !a.touches(target):
		a.fail(target, a.Caster.Name+" cannot lay a hand on "+target.Name+".", "")
	case a.reachesWeapon(target):
		if a.Spell.Hostile && a.Spell.Is(irresistible) && !a.Free {
			a.fellsCastback(target)
		}
		a.strike(a.Caster, target, 0)
	}
}

func (a *Act) fail(target *table.Combatant, text, figures string) {
	if text != "" {
		a.Tell(target, text, figures)
	}
	if !slices.Contains(a.resisted, target) {
		a.resisted = append(a.resisted, target)
	}
}

func (a *Act) touches(target *table.Combatant) bool {
	if _, reached := a.contests[target]; reached {
		return true
	}
	ways := []table.Ability{a.Sheet.Times(table.Dexterity, touchTimes), a.Sheet.Ability("Grapple"), a.Sheet.Ability("Brawl")}
	best := slices.MaxFunc(ways, core.CompareChances)
	roll := core.Roll(best, nil, a.Source)
	a.Account = append(a.Account, table.Step{Who: a.Caster, Text: "To touch", Roll: &roll})
	if !roll.Succeeded() || !target.InFight() {
		return roll.Succeeded()
	}
	defence, avoided := combat.AvoidTouch(a.Fight, target, roll.Level, a.Source)
	if defence != nil {
		a.Account = append(a.Account, table.Step{Who: target, Text: target.Name + " defends", Roll: defence})
	}
	return !avoided
}

// strike takes the spell through a target's defenses and resistance. Bounces counts the times that it has been sent back.
func (a *Act) strike(from, target *table.Combatant, bounces int) {
	resists := bounces > 0 || a.isResistedBy(target)
	warded := bounces > 0 || a.meetsWardsOf(target)
	if warded || (resists && a.assailsThing()) {
		mirror, has := a.mirrorOf(target)
		if guard := a.guardOf(target); !has && guard != target {
			mirror, has = a.mirrorOf(guard)
		}
		if has && resists && a.isTurnedBy(mirror, target) {
			a.bounce(target, from, mirror, bounces)
			return
		}
	}
	if warded {
		if !a.passesGuardOf(target) || !a.penetrates(target) {
			return
		}
	} else if !a.entersCircleOf(target) || (a.isUponCaster(target) && !a.passesResistMagic(target, a.wardsAgainst(target))) {
		return
	}
	a.Level = table.Success
	if resists {
		a.Level = a.contest(target).Level
	}
	a.settle(target)
	a.followLinks(target)
}

// followLinks takes an attack on the mind to all who share the target's.
func (a *Act) followLinks(target *table.Combatant) {
	isMental := a.Spell.Is(spells.Mind) || (a.Spell.Hostile && a.Spell.Subject == "INT")
	if roll, contested := a.contests[target]; contested && isMental {
		for _, partner := range mindsWith(target, a.Fight) {
			a.Level = core.LevelOf(roll.Value, core.Resistance(a.force(), a.resistance(partner)))
			a.Tell(partner, "It runs along the Mindlink to "+partner.Name+".", "")
			a.settle(partner)
		}
		a.reachAlly(target, roll)
	}
}

// meetsWardsOf is false for a spell that does not come at the person from outside.
func (a *Act) meetsWardsOf(target *table.Combatant) bool {
	return target != a.Caster && a.isUponPerson()
}

func (a *Act) isUponPerson() bool {
	return !a.Free && a.Spell.Weapon == "" && a.Spell.Dispel == "" && !a.Spell.Is(irresistible) && !a.Spell.Is(OnThing)
}

// isUponCaster is true of a spell that works on its own caster, who does not merely bear it for a place or a thing.
func (a *Act) isUponCaster(target *table.Combatant) bool {
	spell := a.Spell
	works := len(a.At) > 0 || len(spell.Each)+len(spell.Modifiers) > 0 || spell.Heal != nil || spell.Is("healing")
	return target == a.Caster && works && a.isUponPerson() && spell.Reach != spells.Self && spell.Ritual == "" &&
		spell.Spread != spells.ByArea
}

func (a *Act) force() int {
	if a.ByIntensity {
		return a.Force
	}
	return a.Force + a.Sheet.Modifiers(a.Spell.AllTags()...).Sum(spells.OnForce)
}

// ownResistance is POW, or magic points for a target that has none.
func (a *Act) ownResistance(target *table.Combatant) int {
	s := sheet.Of(target)
	points := s.Characteristic(table.Power)
	if !s.Has(table.Power) {
		points = cmp.Or(s.MagicPoints(), a.Power)
	} else if a.Spell.Contest == spells.AgainstPoints {
		points = s.MagicPoints()
	}
	help := s.Modifiers(append(a.Spell.AllTags(), "resist")...)
	return Capped(help, points+help.Sum(spells.OnResistance)+a.spiritBlockOf(target))
}

// spiritBlockOf is what a target's Spirit Block is worth against the caster, which is nothing unless that is a spirit.
func (a *Act) spiritBlockOf(target *table.Combatant) int {
	if !a.Sheet.IsSpirit() {
		return 0
	}
	return sheet.Of(target).Modifiers().Sum(spells.SpiritBar)
}

func (a *Act) contest(target *table.Combatant) table.Roll {
	roll, made := a.contests[target]
	if !made {
		hindrances := sheet.Of(target).Modifiers(append(a.Sheet.Nature(), table.Incoming)...).Of(core.OnFace)
		force := table.Ability{Name: "Magic points", Level: a.force(), Modifiers: hindrances}
		attempt := table.Attempt{Ability: force, Resistance: new(a.resistance(target))}
		// Those in a Mindlink meet the same face, and so does a Reflection.
		_, reflects := wardOf(target, spells.Reflection)
		roll = core.Contest(attempt, reflects || allyOf(sheet.Of(target)) != nil || len(mindsWith(target, a.Fight)) > 0, a.Source)
		a.contests[target] = roll
		a.Account = append(a.Account, table.Step{Who: a.Keeper(target), Text: "Against " + target.Name, Roll: &roll})
		if roll.Succeeded() && a.ally == nil {
			a.Add(sheet.EarnPowerCheck(a.Caster, target))
		}
	}
	return roll
}

// Overcome matches one's magic points against another's Power, with all that helps either.
func Overcome(by, at *table.Combatant, source dice.Source) table.Step {
	return Contest(by, at, Force(sheet.Of(by)), Resistance(sheet.Of(at)), source)
}

// Force is what someone overcomes with.
func Force(s *sheet.Sheet) int { return s.MagicPoints() + s.Modifiers().Sum(spells.OnForce) }

// Resistance is what someone resists with: POW, or magic points for a creature that has none.
func Resistance(s *sheet.Sheet) int {
	points := s.MagicPoints()
	if s.Has(table.Power) {
		points = s.Characteristic(table.Power)
	}
	return Capped(s.Modifiers(), points+s.Modifiers().Sum(spells.OnResistance))
}

// Capped holds what someone resists with to any limit that they bear, such as that of slave bracelets.
func Capped(borne table.Modifiers, points int) int {
	for _, limit := range borne.Of(spells.ResistanceCap) {
		points = min(points, limit.Amount)
	}
	return points
}

// Contest is a roll of magic points on the resistance table.
func Contest(by, at *table.Combatant, active, passive int, source dice.Source) table.Step {
	return Between(by, at, core.Overcome("Magic points", active, passive, source))
}

// Between tells a roll that shows both sides' figures, and so is secret if either's are.
func Between(by, at *table.Combatant, roll table.Roll) table.Step {
	step := table.Step{Who: by, Text: by.Name + " against " + at.Name, Roll: &roll}
	if at.Side != table.Party {
		step.Who = at
	}
	return step
}

// Dice draws so many dice, and adds them up.
func Dice(count, sides int, source dice.Source) (sum int) {
	for range count {
		sum += source.Roll(sides)
	}
	return sum
}
