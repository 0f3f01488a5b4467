// Package heal is /heal, and what the end of an episode and passing time do to wounds.
package heal

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Families are the package's commands.
var Families = []*commands.Family{
	{Name: "heal", Description: "Wounds, poisons, diseases and death", Commands: []*commands.Command{
		statusCommand, rollCommand, conditionCommand, cureCommand, injuryCommand, poisonCommand, diseaseCommand, deathCommand,
		aidCommand, damageCommand, healCommand, potencyCommand, fateCommand, fatigueCommand,
	}},
	{Name: "session", Commands: []*commands.Command{episodeCommand}, Kinds: []storage.Stored{ward.Episodes}},
	{Name: "campaign", Commands: []*commands.Command{timeCommand}, Kinds: []storage.Stored{records.Calendar}},
}

// A treatment is what a command does to its patient, for better or worse.
type treatment func(clinic, *table.Combatant) (table.Account, error)

// treating completes a command in which the GM does something to one patient.
// If it names nobody, it means the only character who is likely. It is Fire and Sword's unless it names a game.
func treating(command *commands.Command, likely func(table.Prognosis) bool, rule treatment) *commands.Command {
	command.Access, command.Mode, command.Game = commands.GMs, commands.Plays, cmp.Or(command.Game, firesword.Game{}.ID())
	command.Run = func(c *commands.Context) (commands.Reply, error) {
		w := load(c)
		who, err := w.Patient(likely)
		if err != nil {
			return commands.Reply{}, err
		}
		account, err := rule(w, who)
		if err != nil {
			return commands.Reply{}, err
		}
		return w.Tell(who, account), nil
	}
	return command
}
