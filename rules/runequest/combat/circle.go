package combat

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// CircleAgainst returns the strongest Protective Circle around one that another is outside, or nil.
func CircleAgainst(outsider, bearer *table.Combatant) (strongest *table.Effect) {
	effects := *bearer.Effects()
	for at := range effects {
		circle := &effects[at]
		if !circle.Modifiers.Has(core.Circle) || slices.ContainsFunc(*outsider.Effects(), func(own table.Effect) bool {
			return own.Name == circle.Name && own.Magic.Caster == circle.Magic.Caster
		}) {
			continue
		}
		if strongest == nil || circle.Modifiers.Sum(core.Circle) > strongest.Modifiers.Sum(core.Circle) {
			strongest = circle
		}
	}
	return strongest
}

// EnterCircle matches STR against a circle, or a spirit's POW against twice that.
// Whoever wins is inside it too, until the episode ends.
func EnterCircle(who, bearer *table.Combatant, circle table.Effect, source dice.Source) (entered bool, account table.Account) {
	s := sheet.Of(who)
	name, force, ward := "Strength", s.Characteristic(table.Strength), circle.Modifiers.Sum(core.Circle)
	if s.IsSpirit() {
		name, force, ward = "Power", s.RestedPoints(), 2*ward
	}
	roll := core.Overcome(name, force, ward, source)
	if roll.Succeeded() {
		circle.Modifiers, circle.Until.Episode, circle.Magic.Value = slices.Clone(circle.Modifiers), true, 0
		if who != bearer {
			// On a sheet too full to bear it, they have to force it again.
			_ = who.Effects().Add(circle)
		}
		account.Announce("%s enters the circle.", who.Name)
	} else {
		account.Announce("The Protective Circle holds against %s.", who.Name)
	}
	secret := bearer.Side != table.Party || circle.Magic.SecretFigures
	return roll.Succeeded(), append(account, table.Step{Who: who, Roll: &roll, SecretFigures: secret})
}

// barrier is the circle that a blow in melee has to be carried into first, or nil.
func barrier(strike table.Strike, weapon core.Weapon) *table.Effect {
	circle := CircleAgainst(strike.Attacker, strike.Defender)
	if s := sheet.Of(strike.Attacker); circle == nil || weapon.Missile || (!s.Has(table.Strength) && !s.IsSpirit()) {
		return nil
	}
	return circle
}
