package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const joinName = "combat join"

var everyoneOption = &commands.Option{Name: everyone, Description: "As the GM, bring in all the players' characters", Type: commands.Flag}

var joinCommand = &commands.Command{
	Name: joinName, Description: "Bring a character into the fight", Example: "/combat join",
	Options: slices.Concat([]*commands.Option{character.Option, everyoneOption}, placings, []*commands.Option{fightOption}),
	Access:  commands.Players, Mode: commands.Plays, Run: commands.With(load, (*encounter).runJoin),
}

func (e *encounter) joinButton() commands.Button {
	return commands.Button{Label: "Join", Route: e.route(joinName)}
}

func (e *encounter) runJoin() (commands.Reply, error) {
	joiners, err := e.joiners()
	if err != nil {
		return commands.Reply{}, err
	}
	first := len(e.Combatants)
	for _, joiner := range joiners {
		if err := e.admit(joiner, false); err != nil {
			return commands.Reply{}, err
		}
	}
	reply, err := e.welcome(first)
	return reply.With(e.declareButton()), err
}

func (e *encounter) joiners() ([]*table.Combatant, error) {
	if !e.c.Flag(everyoneOption, false) {
		person, err := character.Chosen(e.c)
		switch {
		case err != nil:
			return nil, err
		case e.Playing(person.ID) != nil:
			return nil, refusal.Newf("%s is already in this fight.", person.Name())
		case person.Retired:
			return nil, refusal.Newf("%s is retired.", person.Name())
		}
		return []*table.Combatant{e.Of(person)}, nil
	}
	if !e.c.IsGM() {
		return nil, refusal.Newf("Only the GM can bring in everyone at once. Use /combat join alone.")
	}
	joiners := e.fitToJoin()
	if len(joiners) == 0 {
		return nil, refusal.Newf("No player's character is left to bring in.")
	}
	return joiners, nil
}
