package ward

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
)

// DeathName is the command that each game has for the GM's ruling on a death.
const DeathName = "heal death"

var (
	// SpareOption rules against the death.
	SpareOption = &commands.Option{
		Name: "spare", Description: "Overrule the dice: they are still dying, and roll again at sunrise", Type: commands.Flag,
	}
	// AtOption is the game time at which a button was made.
	AtOption = commands.Carried("at")
)

// Verdicts are the GM's buttons for those among some whose death waits to be confirmed.
func Verdicts(c *commands.Context, s *scene.Scene, some ...*table.Combatant) (buttons []commands.Button) {
	doomed := OfParty(of(c, s).Where(table.CharactersAmong(some), IsDoomed))
	for _, who := range doomed {
		patient, at := LikelyPatient.Is("#"+commands.Key(who.CharacterID)), AtOption.IsNumber(int64(s.Now))
		buttons = append(buttons,
			commands.Button{Label: who.Name + " dies", Route: commands.To(DeathName, patient, at)},
			commands.Button{Label: "Spare " + who.Name, Route: commands.To(DeathName, patient, at, SpareOption.IsSet())})
	}
	return buttons
}
