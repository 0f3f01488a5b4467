package combat

import (
	"lawspeaker/commands"
	"lawspeaker/commands/markup"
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
	if table.FirstAmong(casters, (*table.Combatant).ActsInSecret) != nil {
		e.Save()
		return commands.Say(lines...).OnlyForGM(""), nil
	}
	return e.tell(casters, casters, lines...), nil
}
