// Package magic is /magic: all of theism and sorcery but the casting of spells.
package magic

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var Families = []*commands.Family{{
	Name: "magic", Description: "Learn, regain, dispel and enchant",
	Kinds: []storage.Stored{pleas, offers},
	Pages: page.Pages(), Parts: parts,
	Commands: []*commands.Command{
		showCommand, joinCommand, renounceCommand, learnCommand, regainCommand, serviceCommand, prayCommand, borrowCommand,
		tradeCommand, interveneCommand, stickCommand, potionCommand, enchantCommand, maintainCommand,
		defyCommand, summonCommand, servitorCommand, cultCommand, templeCommand, schoolCommand, grantCommand, removeCommand,
	},
}}

// actorOption is scene.ActorOption in fewer words, for a family that is close to Discord's limit.
var actorOption = option.Suggested(scene.ActorOption.Name, "Who, if not you", scene.ActorOption.Suggest)

type act = scene.Act[*sheet.Sheet]

// doing makes the handler of a rite that cannot fail.
func doing(run func(*act) error) commands.Handler {
	return trying(func(a *act) (bool, error) { return true, run(a) })
}

// trying makes the handler of a rite that the dice can go against.
func trying(run func(*act) (success bool, err error)) commands.Handler {
	return scene.Acting(func(a *act) (commands.Reply, error) {
		success, err := run(a)
		if err != nil {
			return commands.Reply{}, err
		}
		return report(a, outcome{Success: success}), nil
	})
}

func report(a *act, result outcome) commands.Reply {
	reply := a.Report(scene.Personal)
	result.state = stateOf(a.Sheet)
	reply.Data = commands.DataOf(result)
	return reply
}

// findOther returns whom an option names, or else the actor. Even a refusal could tell a player what a foe's sheet holds.
func findOther(a *act, option *commands.Option) (*table.Combatant, error) {
	if !a.Has(option) {
		return a.Who, nil
	}
	return findWilling(a, a.Text(option))
}

func findWilling(a *act, query string) (*table.Combatant, error) {
	other, err := a.Scene.Find(query)
	if err == nil && !a.Scene.Controls(other) && (other.Side != table.Party || other.Character == nil) {
		return nil, refusal.Newf("Only the GM can bring %s into that.", other.Name)
	}
	return other, err
}
