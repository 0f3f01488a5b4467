// Package quest is /quest: legendary and vision quests, one to a channel.
package quest

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/quests"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var Families = []*commands.Family{{
	Name: "quest", Description: "Legendary and vision quests: stages, sacrifices, scenes and will",
	Kinds: []storage.Stored{Quests},
	Pages: pages, Parts: parts,
	Commands: []*commands.Command{
		startCommand, statusCommand, joinCommand, leaveCommand, nextCommand, sacrificeCommand, boonCommand, compelCommand, answerCommand,
		sceneCommand, willCommand, resistCommand, awardCommand, endCommand,
	},
}}

// Quests are keyed by channel.
var Quests = storage.Kind[quests.Quest]{Name: "quest", ByChannel: true}

// A control names its quest and, if it is for one moment of it, that step.
var questOption, stepOption = commands.Carried("quest"), commands.Carried("step")

// A venture is the channel's quest as one command finds it.
type venture struct {
	*quests.Quest
	a *scene.Act[*sheet.Sheet]
}

func open(c *commands.Context) (v venture, found bool) {
	v = venture{Quest: &quests.Quest{}, a: scene.NewAct[*sheet.Sheet](c)}
	return v, Quests.Load(c.Tx, c.Channel, v.Quest)
}

func questing(run func(venture) (commands.Reply, error)) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) {
		v, found := open(c)
		switch {
		case c.Has(questOption) && int64(c.Number(questOption, 0)) != v.Number:
			return commands.Reply{}, refusal.Newf("That button belongs to a quest that is over.")
		case !found:
			return commands.Reply{}, refusal.Newf(
				"There is no quest in this channel. The GM begins one with /quest start name:The Golden Fleece.")
		case c.Number(stepOption, v.step()) != v.step():
			return commands.Reply{}, refusal.Newf("That button is out of date: the quest has moved on. See /quest status.")
		}
		return run(v)
	}
}

// acting is questing for what one character does, by which they attend the session.
func acting(run func(venture, *table.Combatant) (commands.Reply, error)) commands.Handler {
	return concerning(func(v venture, who *table.Combatant) (commands.Reply, error) {
		v.a.Actors = []*table.Combatant{who}
		return run(v, who)
	})
}

// concerning is questing for what the GM does to one character.
func concerning(run func(venture, *table.Combatant) (commands.Reply, error)) commands.Handler {
	return questing(func(v venture) (commands.Reply, error) {
		who, err := v.a.Scene.Actor()
		if err != nil {
			return commands.Reply{}, err
		}
		return run(v, who)
	})
}

// step grows with each stage and each scene. An answer to the call does not move it.
func (v venture) step() int {
	step := v.Scene.Number
	for _, stage := range quests.Stages[2:] {
		if !v.Stage.Before(stage) {
			step++
		}
	}
	return step
}

// party lists all who have had a part in the quest, and are still in the campaign.
func (v venture) party() (all []*table.Combatant) {
	for _, part := range v.Questers {
		if person := roster.Load(v.a.Context, commands.Key(part.Character)); person != nil {
			all = append(all, v.a.Scene.Of(person))
		}
	}
	return all
}

// done saves the quest and tells what has happened.
func (v venture) done(err error, buttons ...commands.Button) (commands.Reply, error) {
	if err != nil {
		return commands.Reply{}, err
	}
	Quests.Save(v.a.Tx, v.a.Channel, v.Quest)
	return v.report().With(buttons...), nil
}

func (v venture) report() commands.Reply {
	reply := v.a.Report(scene.Open)
	reply.Data = commands.DataOf(v.facts(false))
	return reply
}

// leavePlane brings the channel back from a legendary scene.
func (v venture) leavePlane() {
	if v.Scene.Legendary {
		v.Scene.Legendary = false
		v.a.SetLegendary(false)
	}
}

func (v venture) button(label, command string, args ...commands.Arg) commands.Button {
	return commands.Button{Label: label, Route: commands.To(command, append(args, questOption.IsNumber(v.Number))...)}
}

// timely is a button that works only until the quest moves on.
func (v venture) timely(label, command string, args ...commands.Arg) commands.Button {
	return v.button(label, command, append(args, stepOption.IsNumber(int64(v.step())))...)
}

func options(own ...*commands.Option) []*commands.Option { return append(own, questOption, stepOption) }
