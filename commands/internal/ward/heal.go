package ward

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	PatientOption = &commands.Option{Name: "character", Description: "Who", Required: true, Suggest: scene.SuggestAnyone}
	LikelyPatient = &commands.Option{Name: PatientOption.Name, Description: "Who, if it could be more than one", Suggest: PatientOption.Suggest}
)

func (w Ward) Patient(likely func(table.Prognosis) bool) (*table.Combatant, error) {
	if w.c.Has(PatientOption) {
		return w.Find(w.c.Text(PatientOption))
	}
	switch candidates := w.Where(table.CharactersAmong(w.Active()), likely); len(candidates) {
	case 0:
		return nil, refusal.Newf("Nobody needs /%s. /heal status shows how everyone is.", w.c.Command)
	case 1:
		return candidates[0], nil
	default:
		return nil, refusal.Newf("Say who, with character: %s.", names.Or(table.NamesOf(candidates)))
	}
}

// Tell reports on one patient. What befalls the GM's own out of the players' sight is told to the GM alone.
func (w Ward) Tell(who *table.Combatant, account table.Account) commands.Reply {
	reply := w.Report(account).With(Verdicts(w.c, w.Scene, who)...)
	if who.Hidden || (who.Side != table.Party && who.ID == 0) {
		reply = reply.InFullForGM("")
	}
	if reply.Private || who.Side == table.Party {
		reply.Data = commands.DataOf(w.DataOf(who))
	}
	return reply
}
