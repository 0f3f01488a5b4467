package combat

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
)

// auras are those of the fighter's kind and features.
func (f *fighter) auras() (all []*gear.Assault) {
	if aura := f.sheet.Kind().Aura; aura != nil {
		all = append(all, aura)
	}
	for _, feature := range f.sheet.DemonicFeatures() {
		if feature.Aura != nil {
			all = append(all, feature.Aura)
		}
	}
	return all
}

// meetAuras has two who close for the first time each resist whatever surrounds the other.
func (a *arena) meetAuras(one, other *fighter) {
	a.face(one, other)
	a.face(other, one)
	a.account.Add(spirits.Confront(a.Fight, other.Combatant, one.Combatant))
}

// meetSights has everyone resist what works as soon as it is seen, and be rid of what they no longer see (p. 136).
func (a *arena) meetSights() {
	for _, bearer := range a.fighters {
		a.account.Ends(bearer.Combatant, a.release(bearer))
		a.confront(bearer)
		if aura := bearer.sheet.Kind().Aura; aura == nil || !aura.AtSight || bearer.Hidden {
			continue
		}
		for _, victim := range a.fighters {
			if bearer.opposes(victim) && !victim.Hidden {
				a.face(victim, bearer)
			}
		}
	}
}

// confront has a hag meet an enemy who stands in melee with it, whatever they do. A gap of 0 is one that nobody has given (p. 45).
func (a *arena) confront(hag *fighter) {
	if !hag.sheet.Kind().Has(creatures.Confronts) {
		return
	}
	for _, enemy := range table.InSight(a.Enemies(hag.Side)) {
		if hag.Gap(enemy) == table.MeleeGap {
			a.account.Add(spirits.Confront(a.Fight, hag.Combatant, enemy))
		}
	}
}

// stopsShort has an attacker meet a stench on the way in, and reports whether that costs them the blow (p. 146).
func (a *arena) stopsShort(attacker, defender *fighter, weapon *gear.Weapon) bool {
	if aura := defender.sheet.Kind().Aura; aura == nil || !aura.Living || weapon.IsMissile() {
		return false
	}
	a.face(attacker, defender)
	return attacker.forbidden(deedWith(weapon)...) != ""
}

func (a *arena) face(victim, bearer *fighter) {
	auras := bearer.auras()
	if len(auras) == 0 || victim.unable() != "" || bearer.sheet.Down || slices.Contains(victim.Faced, bearer.ID) {
		return
	}
	if auras[0].AtSight && !victim.beholds(bearer.Combatant) {
		return
	}
	victim.Faced = append(victim.Faced, bearer.ID)
	source := table.DiceFor(a.source, fmt.Sprint(bearer.ID, ">", victim.ID), "aura")
	attempt := table.Attempt{Ability: bearer.sheet.Ability(table.Power.Name()), Difficulty: a.Difficulty}
	for _, aura := range auras {
		if victim.isProofAgainst(*aura) {
			continue
		}
		if aura.Spell != "" {
			a.castAssault(bearer, victim, *aura, attempt, source)
			continue
		}
		force := bearer.sureForce()
		if !aura.Unopposed && !aura.Sure {
			force = skills.Roll(attempt, source)
			a.account = append(a.account, table.Step{Who: bearer.Combatant, Text: bearer.Name + " looms over " + victim.Name, Roll: &force})
		}
		if force.Succeeded() {
			a.resist(bearer, victim, *aura, force, source)
		}
	}
}
