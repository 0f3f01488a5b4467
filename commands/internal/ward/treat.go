package ward

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	// PatientOption goes with Treat.
	PatientOption = &commands.Option{Name: "character", Description: "Who", Required: true, Suggest: scene.SuggestAnyone}
	// LikelyPatient goes with TreatLikely.
	LikelyPatient = &commands.Option{
		Name: PatientOption.Name, Description: "Who, if it could be more than one", Suggest: scene.SuggestAnyone,
	}
)

// A Treatment is what a command does to its patient, for better or worse.
type Treatment func(*commands.Context, *table.Fight, *table.Combatant) (table.Account, error)

// Treat makes the handler of a command that does something to the one whom it names.
func Treat(treat Treatment) commands.Handler { return TreatLikely(IsAiling, treat) }

// TreatLikely is Treat for a command that, if it names nobody, means the only character who is likely.
func TreatLikely(likely func(table.Prognosis) bool, treat Treatment) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) {
		w := Load(c)
		who, err := w.patient(likely)
		if err != nil {
			return commands.Reply{}, err
		}
		account, err := treat(c, w.Fight, who)
		if err != nil {
			return commands.Reply{}, err
		}
		reply := w.Tell(who, scene.Witnessed, account).With(Verdicts(c, w.Scene, who)...)
		if scene.ShowsSheet(reply, who) {
			reply.Data = commands.DataOf(w.DataOf(who))
		}
		return reply, nil
	}
}

func (w Ward) patient(likely func(table.Prognosis) bool) (*table.Combatant, error) {
	if w.c.Has(PatientOption) {
		return w.Find(w.c.Text(PatientOption))
	}
	switch candidates := w.Where(w.Characters(), likely); len(candidates) {
	case 0:
		return nil, refusal.Newf("Nobody needs /%s. /heal status shows how everyone is.", w.c.Command)
	case 1:
		return candidates[0], nil
	default:
		return nil, refusal.Newf("Say who, with character: %s.", names.Or(table.NamesOf(candidates)))
	}
}

// DeathName is the command that each game has for the GM's ruling on a death.
const DeathName = "heal death"

var (
	SpareOption = &commands.Option{
		Name: "spare", Description: "Overrule the dice: they are still dying, and roll again at sunrise", Type: commands.Flag,
	}
	// AtOption is the game time at which a button was made.
	AtOption = commands.Carried("at")
)

// Verdicts are the GM's buttons for those among some whose death waits to be confirmed.
func Verdicts(c *commands.Context, s *scene.Scene, some ...*table.Combatant) (buttons []commands.Button) {
	doomed := OfParty(In(c, s).Where(table.CharactersAmong(some), IsDoomed))
	for _, who := range doomed {
		patient, at := LikelyPatient.Is("#"+commands.Key(who.CharacterID)), AtOption.IsNumber(int64(s.Now))
		buttons = append(buttons,
			commands.Button{Label: who.Name + " dies", Route: commands.To(DeathName, patient, at)},
			commands.Button{Label: "Spare " + who.Name, Route: commands.To(DeathName, patient, at, SpareOption.IsSet())})
	}
	return buttons
}
