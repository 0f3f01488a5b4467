package roll

import (
	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// findActor returns who rolls. Only the GM's own creatures and characters cost a look at the fight.
func findActor(c *commands.Context) (*table.Combatant, error) {
	person, err := character.Chosen(c)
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

// isFoe reports whether someone's figures are the GM's secret.
func isFoe(who *table.Combatant) bool { return who != nil && who.Side != table.Party }

// partyCharacter returns the character who attends sessions and earns checks, or nil.
func partyCharacter(who *table.Combatant) *table.Character {
	if who == nil || isFoe(who) {
		return nil
	}
	return who.Character
}

func nameOr(who *table.Combatant, nobody string) string {
	if who == nil {
		return nobody
	}
	return who.Name
}
