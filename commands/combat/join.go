package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const joinName = "combat join"

// fightRation leaves the GM half of table.MaxCombatants.
var fightRation = table.Ration{Each: 10, Crowded: 50, Full: 100}

var everyoneOption = &commands.Option{Name: everyone, Description: "As the GM, bring in the whole party", Type: commands.Flag}

var joinCommand = &commands.Command{
	Name: joinName, Description: "Bring a character into the fight", Example: "/combat join",
	Options: slices.Concat([]*commands.Option{roster.Option, everyoneOption}, placings, []*commands.Option{arena.FightOption}),
	Access:  commands.Players, Mode: commands.Plays, Run: commands.With(load, (*encounter).runJoin),
}

func (e *encounter) joinButton() commands.Button {
	return commands.Button{Label: "Join", Route: e.Route(joinName).ReturningTo(panel.Top)}
}

func (e *encounter) runJoin() (commands.Reply, error) {
	joiners, leftOut, err := e.joiners()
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
	reply.Text = commands.Lines(reply.Text, leftOut)
	return reply.With(e.DeclareButton()), err
}

// joiners are the caller's character, or everyone who can join. leftOut then says who cannot, and why.
func (e *encounter) joiners() (joiners []*table.Combatant, leftOut string, err error) {
	if !e.c.Flag(everyoneOption, false) {
		joiner, err := e.joiner()
		return []*table.Combatant{joiner}, "", err
	}
	if !e.c.IsGM() {
		return nil, "", refusal.Newf("Only the GM can bring in everyone at once. Use /combat join alone.")
	}
	joiners, leftOut = e.wholeParty()
	if len(joiners) == 0 {
		return nil, "", refusal.Newf("%s", commands.Lines("Nobody of the party is left to bring in.", leftOut))
	}
	return joiners, leftOut, nil
}

func (e *encounter) joiner() (*table.Combatant, error) {
	person, err := roster.Chosen(e.c)
	switch {
	case err != nil:
		return nil, err
	case e.Playing(person.ID) != nil:
		return nil, refusal.Newf("%s is already in this fight.", person.Name())
	case person.Fighting:
		return nil, refusal.Newf("%s is in another channel's fight, and can be in only one. To leave that: /combat remove who:%[1]s",
			person.Name())
	case !scene.HasPlace(e.c, fightRation, e.Combatants):
		return nil, refusal.Newf("The other places are kept for other players. Ask the GM to bring %s in.", person.Name())
	}
	return e.Of(person), nil
}
