// Package magician sets up and reports the acts of sorcerers and shamans.
package magician

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

type act = scene.Act[*sheet.Sheet]

// Prepare reads the modifiers for an act's rolls, and settles what its actor keeps up.
func Prepare(a *act) (err error) {
	a.Modifiers, err = attempt.Modifiers(a.Context)
	if err != nil {
		return err
	}
	a.Add(sorcery.Settle(a.Fight, a.Who))
	return nil
}

// Replying is scene.Acting with Prepare.
func Replying(run func(*act) (commands.Reply, error)) commands.Handler {
	return scene.Acting(func(a *act) (commands.Reply, error) {
		if err := Prepare(a); err != nil {
			return commands.Reply{}, err
		}
		return run(a)
	})
}

// Performing makes a handler that saves and tells the actor's own business.
func Performing(run func(*act) error) commands.Handler {
	return Replying(func(a *act) (commands.Reply, error) { return Report(a, scene.Personal, run(a)) })
}

// Report saves and tells an act, outcome first, unless it was refused. A player cannot undo it.
func Report(a *act, privacy scene.Privacy, refused error) (commands.Reply, error) {
	if refused != nil {
		return commands.Reply{}, refused
	}
	a.Marks |= storage.Final
	outcomes := slices.DeleteFunc(slices.Clone(a.Account), func(step table.Step) bool { return !step.Outcome })
	rest := slices.DeleteFunc(a.Account, func(step table.Step) bool { return step.Outcome })
	a.Account = slices.Concat(outcomes, rest)
	reply, result := a.Report(privacy), outcome{Success: !a.Failed}
	if scene.ShowsSheet(reply, a.Who) {
		result.state = stateOf(a.Sheet)
	}
	reply.Data = commands.DataOf(result)
	return reply, nil
}
