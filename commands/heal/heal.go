// Package heal is /heal, and what the end of an episode and passing time do to wounds.
package heal

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Families are the package's commands.
var Families = []*commands.Family{
	{Name: "heal", Description: "Wounds, poisons, diseases and death", Commands: []*commands.Command{
		statusCommand, rollCommand, conditionCommand, cureCommand, injuryCommand, poisonCommand, diseaseCommand, deathCommand,
		aidCommand, damageCommand, healCommand, potencyCommand, fateCommand, fatigueCommand,
	}},
	{Name: "session", Commands: []*commands.Command{episodeCommand}},
	{Name: "campaign", Commands: []*commands.Command{timeCommand}},
}

var (
	patientOption = &commands.Option{Name: "character", Description: "Who", Required: true, Suggest: scene.SuggestAnyone}
	likelyPatient = &commands.Option{Name: patientOption.Name, Description: "Who, if it could be more than one", Suggest: patientOption.Suggest}
)

// A treatment is what a command does to its patient, for better or worse.
type treatment func(ward, *table.Combatant) (table.Account, error)

// treating completes a command in which the GM does something to one patient.
// If it names nobody, it means the only character who is likely. It is Fire and Sword's unless it names a game.
func treating(command *commands.Command, likely func(table.Prognosis) bool, rule treatment) *commands.Command {
	command.Access, command.Mode, command.Game = commands.GMs, commands.Plays, cmp.Or(command.Game, firesword.Game{}.ID())
	command.Run = func(c *commands.Context) (commands.Reply, error) {
		w := load(c)
		who, err := w.patient(likely)
		if err != nil {
			return commands.Reply{}, err
		}
		account, err := rule(w, who)
		if err != nil {
			return commands.Reply{}, err
		}
		return w.tell(who, account), nil
	}
	return command
}

func (w ward) patient(likely func(table.Prognosis) bool) (*table.Combatant, error) {
	if w.c.Has(patientOption) {
		return w.Find(w.c.Text(patientOption))
	}
	switch candidates := w.where(table.CharactersAmong(w.active()), likely); len(candidates) {
	case 0:
		return nil, refusal.Newf("Nobody needs /%s. /heal status shows how everyone is.", w.c.Command)
	case 1:
		return candidates[0], nil
	default:
		return nil, refusal.Newf("Say who, with character: %s.", names.Or(table.NamesOf(candidates)))
	}
}

// tell reports on one patient. What befalls the GM's own out of the players' sight is told to the GM alone.
func (w ward) tell(who *table.Combatant, account table.Account) commands.Reply {
	reply := w.Report(account).With(Verdicts(w.c, w.Scene, who)...)
	if who.Hidden || (who.Side != table.Party && who.ID == 0) {
		reply = reply.InFullForGM("")
	}
	if reply.Private || who.Side == table.Party {
		reply.Data = commands.DataOf(w.dataOf(who))
	}
	return reply
}
