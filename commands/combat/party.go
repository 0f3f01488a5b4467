package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var partyOption = &commands.Option{Name: "party", Description: "Bring in the whole party too", Type: commands.Flag}

// bringParty has all of the party join who can, if the command asks for that, and says who they are.
// They stand where they usually do, since the command's other options are about the foes.
func (e *encounter) bringParty() (news string, err error) {
	if !e.c.Flag(partyOption, false) {
		return "", nil
	}
	joiners, leftOut := e.wholeParty()
	for _, joiner := range joiners {
		if err := e.admit(joiner, false); err != nil {
			return "", err
		}
	}
	if err := e.ShareSurprise(joiners); err != nil {
		return "", err
	}
	return e.tell(joiners, joiners, describeArrivals(joiners), leftOut).Text, nil
}

// opening announces a fight, with what bringParty has said.
func opening(party string) string {
	return commands.Lines(markup.Bold("A fight begins.")+prose.If(party == "", " Players: press Join."), party)
}

// wholeParty lists those of the party who can join. leftOut says who cannot, and why.
func (e *encounter) wholeParty() (joiners []*table.Combatant, leftOut string) {
	var others []string
	party := e.Party()
	for _, who := range e.Everyone() {
		switch {
		case who.ID != 0 || who.Character.NPC:
		case !slices.Contains(party, who):
			others = append(others, who.Name+" (unclaimed)")
		case who.FightsElsewhere():
			others = append(others, who.Name+" (in another fight)")
		case who.CheckInPlay() != nil:
			others = append(others, who.Name+" (out of play)")
		case who.State.Unable(who) != "":
			others = append(others, who.Name+" ("+who.State.Unable(who)+")")
		default:
			joiners = append(joiners, who)
		}
	}
	if len(others) > arena.MaxNamed {
		others = append(others[:arena.MaxNamed-1], prose.Count(len(others)-arena.MaxNamed+1, "other"))
	}
	return joiners, prose.Labelled("Left out", others)
}
