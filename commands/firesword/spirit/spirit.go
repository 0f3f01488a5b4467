// Package spirit is /spirit.
package spirit

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Families are the package's commands.
var Families = []*commands.Family{{
	Name: "spirit", Description: "Fight, summon, bind and call on spirits",
	Commands: []*commands.Command{
		showCommand, combatCommand, tacticsCommand, summonCommand, bargainCommand, fetishCommand, useCommand, giveCommand, dismissCommand,
		discorporateCommand, channelCommand, returnCommand, sightCommand, dreamCommand, resistCommand, learnCommand,
		fetchCommand, grantCommand, setCommand, possessCommand, expelCommand,
	},
}}

// A rite is one command of the family under way.
type rite struct {
	*scene.Scene
	c    *commands.Context
	game firesword.Game
	// actor is nil in a command that has none.
	actor     *table.Combatant
	modifiers table.Modifiers
}

// A handler is what a command does once its rite is set up.
type handler func(*rite) (commands.Reply, error)

// inScene sets up a rite without an actor.
func inScene(run handler) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) {
		game, err := commands.RulesOf[firesword.Game](c)
		if err != nil {
			return commands.Reply{}, err
		}
		modifiers, err := attempt.Modifiers(c)
		if err != nil {
			return commands.Reply{}, err
		}
		return run(&rite{Scene: scene.Load(c), c: c, game: game, modifiers: modifiers})
	}
}

// acting sets up a rite for whom the caller plays.
func acting(run handler) commands.Handler {
	return inScene(func(r *rite) (reply commands.Reply, err error) {
		if r.actor, err = r.Actor(); err != nil {
			return reply, err
		}
		return run(r)
	})
}

// withSpirit is acting, with one of the actor's spirits that is at hand.
func withSpirit(run func(*rite, *sheet.Spirit) (commands.Reply, error)) commands.Handler {
	return acting(func(r *rite) (commands.Reply, error) {
		spirit, err := spirits.AtHand(r.Fight, r.actor, r.c.Text(ownOption))
		if err != nil {
			return commands.Reply{}, err
		}
		return run(r, spirit)
	})
}

func (r *rite) sheet() *sheet.Sheet { return sheet.Of(r.actor) }

// target is whom the target option names, or else the actor.
func (r *rite) target() (*table.Combatant, error) {
	if !r.c.Has(targetOption) {
		return r.actor, nil
	}
	return r.Find(r.c.Text(targetOption))
}

// report tells what a rule did. What is all secret goes to the GM alone.
func (r *rite) report(account table.Account, err error) (commands.Reply, error) {
	if err != nil {
		return commands.Reply{}, err
	}
	r.c.Marks |= storage.Final
	reply := r.Report(account, r.actor)
	if allSecret(account) {
		reply.Text, reply.Private, reply.Buttons = "The GM can read the result in /log.", true, nil
	}
	forGM := reply.Private && r.c.IsGM()
	if forGM {
		reply.Text = reply.Record.ForGM
	}
	if r.actor != nil && (r.actor.Side == table.Party || forGM) {
		reply.Data = commands.DataOf(dataOf(r.actor, forGM))
	}
	return reply, nil
}

// reportAside is report for dealings with one's own spirits, which for the GM's side are secret.
func (r *rite) reportAside(account table.Account, err error) (commands.Reply, error) {
	if r.c.IsGM() && r.actor.Offstage() {
		account.Conceal()
	}
	return r.report(account, err)
}

// reportDeed is reportAside for what takes an action in a fight.
func (r *rite) reportDeed(account table.Account, err error) (commands.Reply, error) {
	return r.reportAside(account, cmp.Or(err, r.game.SpendAction(r.actor)))
}

func allSecret(account table.Account) bool {
	return !slices.ContainsFunc(account, func(step table.Step) bool { return !step.Secret })
}

// button runs one of the family's commands for the actor.
func (r *rite) button(label, command string, args ...commands.Arg) commands.Button {
	return commands.Button{Label: label, Route: commands.To(command, append(args, scene.ActorOption.Is(scene.Ref(r.actor)))...)}
}

func (r *rite) verdicts(some ...*table.Combatant) []commands.Button {
	return ward.Verdicts(r.c, r.Scene, some...)
}
