package combat

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// keepCasting makes the spells that some combatants have declared their standing orders. A foe's is the GM's secret.
func (e *encounter) keepCasting(casters []*table.Combatant) (commands.Reply, error) {
	var lines []string
	for _, caster := range casters {
		if err := caster.KeepCasting(); err != nil {
			return commands.Reply{}, err
		}
		spell := caster.Casting.Spell + table.AimedAt(caster, table.Declared(e.Fight, caster).At)
		lines = append(lines, markup.Bold(caster.Name)+" will cast "+spell+" each round, while they can pay and its target is there.")
	}
	return e.tellOfSpells(casters, lines), nil
}

// addToSpell spends the other action of those who have declared a spell, on an attack or a second spell (p. 28).
func (e *encounter) addToSpell(casters []*table.Combatant) (commands.Reply, error) {
	var lines []string
	for _, caster := range casters {
		if err := e.addAction(caster); err != nil {
			return commands.Reply{}, err
		}
		lines = append(lines, markup.Bold(caster.Name)+" will "+e.describeDeed(caster)+". Each takes an action.")
	}
	e.Stir()
	return e.tellOfSpells(casters, lines), nil
}

func (e *encounter) addAction(caster *table.Combatant) error {
	spell, standing := caster.Casting, caster.Order.Spell
	switch hasAction := e.Rules.Features().HasActionBesideSpell; {
	case hasAction == nil:
		return refusal.Newf("That action is Fire and Sword's. Use /cast, or declare an attack.")
	case spell == nil:
		return refusal.Newf("%s has declared no spell. Use /cast first.", caster.Name)
	case !hasAction(caster):
		return refusal.Newf("%s has no other action left this round.", caster.Name)
	case e.c.Text(actionOption) == arena.CastTwice:
		return caster.CastTwice()
	}
	targets, err := e.declaredTargets()
	if err != nil {
		return err
	}
	var target *table.Combatant
	if len(targets) > 0 {
		target = targets[0]
	}
	err = e.declare(caster, target, false)
	spell.AndAttack = true
	caster.Casting, caster.Order.Spell = spell, standing
	return err
}

func (e *encounter) tellOfSpells(casters []*table.Combatant, lines []string) commands.Reply {
	if table.FirstAmong(casters, (*table.Combatant).ActsInSecret) != nil {
		e.Save()
		return commands.Say(lines...).OnlyForGM("")
	}
	return e.tell(casters, casters, lines...)
}
