package combat

import (
	"cmp"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/session"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const joinName = "combat join"

var (
	sideOption = &commands.Option{
		Name: "side", Description: "Which side they fight on", Choices: []string{string(table.Party), string(table.Foes)},
	}
	everyoneOption = &commands.Option{Name: "everyone", Description: "As the GM, bring in all the players' characters", Type: commands.Flag}
)

var joinCommand = &commands.Command{
	Name: joinName, Description: "Bring a character into the fight", Example: "/combat join",
	Options: []*commands.Option{character.Option, sideOption, everyoneOption, fightOption},
	Access:  commands.Players, Mode: commands.Plays, Run: runJoin,
}

func (e *encounter) joinButton() commands.Button {
	return commands.Button{Label: "Join", Route: e.route(joinName)}
}

func runJoin(c *commands.Context) (commands.Reply, error) {
	e, err := load(c)
	if err != nil {
		return commands.Reply{}, err
	}
	side := table.Side(cmp.Or(c.Text(sideOption), string(table.Party)))
	if !c.IsGM() && (side != table.Party || c.Flag(everyoneOption, false)) {
		return commands.Reply{}, refusal.Newf("Only the GM can bring in foes, or everyone at once. Use /combat join alone.")
	}
	joiners, err := e.joiners()
	if err != nil {
		return commands.Reply{}, err
	}
	sitting, first := session.Load(c), len(e.Combatants)
	for _, joiner := range joiners {
		combatant := &table.Combatant{
			Name: joiner.Name(), Side: side, Named: true, CharacterID: joiner.ID, Character: joiner, State: e.rules.NewState(),
		}
		if err := e.Join(combatant, false); err != nil {
			return commands.Reply{}, err
		}
		takePart(sitting, combatant)
	}
	e.Save()
	return commands.Say(e.describeArrival(first), sitting.Notice).With(e.declareButton()), nil
}

func (e *encounter) joiners() ([]*table.Character, error) {
	if !e.c.Flag(everyoneOption, false) {
		joiner, err := character.Chosen(e.c)
		if err == nil && e.Playing(joiner.ID) != nil {
			err = refusal.Newf("%s is already in this fight.", joiner.Name())
		}
		return []*table.Character{joiner}, err
	}
	var joiners []*table.Character
	for _, heading := range character.Roster(e.c) {
		if e.c.Campaign.IsGM(table.UserID(heading.Owner)) {
			continue
		}
		if joiner := character.Load(e.c, heading.Key); e.Playing(joiner.ID) == nil {
			joiners = append(joiners, joiner)
		}
	}
	if len(joiners) == 0 {
		return nil, refusal.Newf("No player's character is left to bring in.")
	}
	return joiners, nil
}

// takePart counts a combatant as attending, if they are a character of the party.
func takePart(sitting *session.Sitting, combatant *table.Combatant) {
	if inParty(combatant) {
		sitting.Act(combatant.Character)
	}
}

func inParty(combatant *table.Combatant) bool {
	return combatant.Character != nil && combatant.Side == table.Party
}

// describeArrival names those from the given place in the list onwards.
func (e *encounter) describeArrival(first int) string {
	arrivals := table.NamesOf(e.Combatants[first:])
	verb := " join the "
	if len(arrivals) == 1 {
		verb = " joins the "
	}
	return markup.Bold(strings.Join(arrivals, ", ")) + verb + string(e.Combatants[first].Side) + "."
}
