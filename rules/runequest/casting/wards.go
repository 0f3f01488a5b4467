package casting

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// Layering chooses how Shield and Countermagic combine, which the draft puts in two ways.
var Layering = table.Setting{
	Name: "shield_and_countermagic", Description: "Whether a spell must beat their sum, or each in turn",
	Choices: []string{"added", "in turn"},
}

func wardOf(target *table.Combatant, aspect table.Aspect) (table.Modifier, bool) {
	return sheet.Of(target).Modifiers().Find(aspect)
}

// endWards ends every spell on a target, or on an item of theirs, that gives a ward.
func (a *Act) endWards(target *table.Combatant, item string, aspect table.Aspect, figures string) {
	for _, effect := range slices.Clone(*target.Effects()) {
		if effect.Modifiers.Has(aspect) && effect.Magic.Source == item {
			remove(target, effect)
			a.Tell(target, target.Name+"'s "+effect.Magic.Spell+" falls.", figures)
		}
	}
}

// mirrorOf returns a ward that can send the whole spell back. A Castback that cannot is destroyed.
func (a *Act) mirrorOf(target *table.Combatant) (table.Modifier, bool) {
	if mirror, has := wardOf(target, spells.Reflection); has && a.strength <= mirror.Amount {
		return mirror, true
	}
	mirror, has := wardOf(target, spells.Castback)
	return mirror, has && a.Spell.Hostile && !a.fellsCastback(target)
}

func (a *Act) fellsCastback(target *table.Combatant) bool {
	mirror, has := wardOf(target, spells.Castback)
	falls := has && a.Intensity*a.Weight > mirror.Amount
	if falls {
		a.endWards(target, "", spells.Castback, against(a.Intensity*a.Weight, mirror.Amount))
	}
	return falls
}

// isTurnedBy reports whether the spell fails against a mirror's bearer. For Reflection, that is against their magic points.
func (a *Act) isTurnedBy(mirror table.Modifier, target *table.Combatant) bool {
	roll := a.contest(target)
	if mirror.Aspect != spells.Reflection {
		return !roll.Succeeded()
	}
	s := sheet.Of(target)
	return core.LevelOf(roll.Value, core.Resistance(a.force(), Capped(s.Modifiers(), s.MagicPoints()))) < table.Success
}

func against(strength, ward int) string { return fmt.Sprintf("%s against %d", Points(strength), ward) }

// penetrates meets Countermagic, Shield, Resist Magic and Absorption, in that order.
func (a *Act) penetrates(target *table.Combatant) bool {
	facing := a.wardsAgainst(target)
	if !a.crosses(target, facing) {
		return false
	}
	counter, has := facing.Find(spells.Countermagic)
	if has && !a.passesCountermagic(target, "", counter.Amount) {
		return false
	}
	if shield, has := wardOf(target, spells.Shield); has {
		if Layering.In(a.rules.Homebrew) == Layering.Choices[0] {
			shield.Amount += counter.Amount
		}
		if a.strength <= shield.Amount {
			return a.stopped(target, shield.Amount)
		}
	}
	return a.passesResistMagic(target, facing) && !a.isAbsorbedBy(target)
}

// passesResistMagic meets the wards that stand against their bearer's own spells too: that, and Woad.
func (a *Act) passesResistMagic(target *table.Combatant, facing table.Modifiers) bool {
	woad := table.First(*target.Effects(), func(effect table.Effect) bool { return effect.Name == sheet.WoadEffect })
	if woad != nil && a.strength <= woad.Modifiers.Sum(spells.Shield) {
		return a.stopped(target, woad.Modifiers.Sum(spells.Shield))
	}
	wards := facing.Of(spells.ResistMagic)
	total := wards.Sum(spells.ResistMagic)
	return len(wards) == 0 || a.overcomes(target, wards[0].Name, a.strength, total) || a.stopped(target, total)
}

// entersCircleOf takes a spell on a thing into any Protective Circle around its owner. A dispelling meets that in its own way.
func (a *Act) entersCircleOf(owner *table.Combatant) bool {
	return a.Spell.Dispel != "" || a.passesCircleOf(owner)
}

func (a *Act) passesCircleOf(owner *table.Combatant) bool {
	circle := combat.CircleAgainst(a.Caster, owner)
	if circle == nil || a.Free || a.Spell.Is(irresistible) {
		return true
	}
	ward := circle.Modifiers.Sum(core.Circle)
	return a.overcomes(owner, circle.Name, a.strength, ward) || a.stopped(owner, ward)
}

// stopped tells that a ward has held, and is always false.
func (a *Act) stopped(target *table.Combatant, ward int) bool {
	a.fail(target, "Defensive magic keeps the spell from "+target.Name+".", against(a.strength, ward))
	return false
}

// passesCountermagic meets that on one of the target's items or, with none named, on the target.
func (a *Act) passesCountermagic(target *table.Combatant, item string, ward int) bool {
	passes := a.strength > ward+1
	if !passes {
		a.stopped(target, ward)
	}
	if a.strength >= ward-1 {
		a.endWards(target, item, spells.Countermagic, against(a.strength, ward))
	}
	return passes
}

// overcomes matches the spell against a spell on the target.
func (a *Act) overcomes(target *table.Combatant, name string, active, passive int) bool {
	roll := core.Overcome("Intensity", active, passive, a.Source)
	text := "Against " + target.Name + "'s magic"
	a.Account = append(a.Account, table.Step{Who: a.Keeper(target), Text: text, Roll: &roll, Figures: name})
	return roll.Succeeded()
}

func (a *Act) isAbsorbedBy(target *table.Combatant) bool {
	ward, has := wardOf(target, spells.Absorption)
	if !has || a.strength > ward.Amount || (!a.Spell.Hostile && target.Side == a.Caster.Side) {
		return false
	}
	a.fail(target, target.Name+" absorbs the spell.", "")
	gainer := a.absorberFor(target, ward)
	s := sheet.Of(gainer)
	if s.Modifiers().Has(spells.Dominated) {
		return true
	}
	before := s.MagicPoints()
	s.SetMagicPoints(before + a.strength)
	a.Tell(gainer, "", fmt.Sprintf("%s's magic points %d → %d", gainer.Name, before, s.MagicPoints()))
	return true
}

// absorbedPoints names the mark of one who gains by an Absorption on another.
const absorbedPoints = "Absorbed magic points"

// fadeAbsorbed takes from the caster of an Absorption that has been dispelled what it gave them beyond their POW.
func (a *Act) fadeAbsorbed(spell table.Effect) {
	for _, who := range a.Fight.Around() {
		mark := table.First(*who.Effects(), func(effect table.Effect) bool { return effect.Name == absorbedPoints })
		if mark != nil && who.Name == spell.Magic.Caster {
			a.Add(remove(who, *mark))
		}
	}
}

// absorberFor returns whoever cast a target's Absorption, and so gains by it. They bear a mark, with which the excess fades.
func (a *Act) absorberFor(target *table.Combatant, ward table.Modifier) *table.Combatant {
	spell := table.First(*target.Effects(), func(effect table.Effect) bool { return effect.Name == ward.Name })
	if spell == nil || spell.Magic.Caster == target.Name || a.Fight == nil {
		return target
	}
	caster := table.FirstAmong(a.Fight.Around(), func(who *table.Combatant) bool { return who.Name == spell.Magic.Caster })
	if caster == nil {
		return target
	}
	a.put(caster, table.Effect{Name: absorbedPoints, Until: spell.Until, Modifiers: table.Modifiers{{Aspect: spells.Absorption}}})
	return caster
}

// Pierce takes something that is no spell, but has the strength of one, through a target's defensive magic.
func Pierce(by, target *table.Combatant, strength int, source dice.Source) (table.Account, bool) {
	a := Rules{Homebrew: sheet.Of(by).Homebrew}.NewPlan(nil, table.Invocation{Caster: by}, spells.Battle, spells.Spell{}).begin(source)
	a.strength = strength
	through := a.penetrates(target)
	return a.Account, through
}
