package attempt

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// findActor returns who rolls. Only the GM's own creatures and characters cost a look at the fight.
func findActor(c *commands.Context) (*table.Combatant, error) {
	person, err := roster.Chosen(c)
	named := c.Text(scene.ActorOption)
	switch {
	case err == nil && person.NPC:
		if named == "" {
			return scene.Load(c).Of(person), nil
		}
	case err == nil && (named == "" || !c.IsGM() || names.Same(named, person.Name())):
		return &table.Combatant{Name: person.Name(), Side: table.Party, CharacterID: person.ID, Character: person}, nil
	case named == "" || !c.IsGM():
		return nil, err
	}
	return scene.Load(c).FindControlled(named)
}
