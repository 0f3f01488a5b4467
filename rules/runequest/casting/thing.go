package casting

import (
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Embody puts the spell's thing in a fight beside its caster, where it can be struck. It takes the place of the last casting's.
func (a *Act) Embody(body *sheet.Sheet) {
	if !a.Caster.InFight() {
		return
	}
	body.Species = creatures.AnimatedThing
	// Its blows are its caster's to direct. The effect's name and caster tie it to the spell.
	body.Effects = table.Effects{{
		Name: a.Spell.Name, Magic: table.Magic{Caster: a.Caster.Name},
		Modifiers: table.Modifiers{{Aspect: table.Forbid, On: []string{core.Attacking}}},
	}}
	for _, other := range a.Fight.Combatants {
		if tie := TieOf(other); tie != nil && tie.Name == a.Spell.Name && tie.Magic.Caster == a.Caster.Name {
			body.Name, other.Own = other.Name, body
			return
		}
	}
	thing := &table.Combatant{Name: body.Name, Own: body, State: combat.Rules{}.NewState(), Order: table.Order{Action: table.Defend}}
	if err := a.Fight.JoinBeside(a.Caster, thing); err != nil {
		a.Tell(a.Caster, err.Error(), "")
		return
	}
	a.Tell(thing, thing.Name+" joins the fight, and strikes by /sorcery strike.", "")
}

// TieOf is what ties a thing to its spell. It is nil for anyone else, and for a thing that the GM has added.
func TieOf(who *table.Combatant) *table.Effect {
	s := sheet.Of(who)
	if s.Species != creatures.AnimatedThing {
		return nil
	}
	return table.First(s.Effects, func(effect table.Effect) bool { return effect.Magic.Caster != "" && effect.Magic.Spell == "" })
}
