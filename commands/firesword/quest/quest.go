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

// Families are the package's commands.
var Families = []*commands.Family{{
	Name: "quest", Description: "Legendary and vision quests: stages, sacrifices, scenes and will",
	Kinds: []storage.Stored{Quests},
	Commands: []*commands.Command{
		startCommand, statusCommand, joinCommand, leaveCommand, nextCommand, sacrificeCommand, boonCommand, compelCommand, answerCommand,
		sceneCommand, willCommand, resistCommand, awardCommand, endCommand,
	},
}}

// Quests are keyed by channel.
var Quests = storage.Kind[quests.Quest]{Name: "quest"}

// A control names its quest and, if it is for one moment of it, that step.
var questOption, stepOption = commands.Carried("quest"), commands.Carried("step")

// A venture is the channel's quest as one command finds it.
type venture struct {
	*quests.Quest
	c     *commands.Context
	scene *scene.Scene
	rite  *sheet.Rite
}

func open(c *commands.Context) (v venture, found bool) {
	v = venture{Quest: &quests.Quest{}, c: c, scene: scene.Load(c)}
	v.rite = &sheet.Rite{Fight: v.scene.Fight, Source: c.Dice}
	return v, Quests.Load(c.Tx, c.Channel, v.Quest)
}

func questing(run func(venture) (commands.Reply, error)) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) {
		v, found := open(c)
		switch {
		case c.Has(questOption) && int64(c.Number(questOption, 0)) != v.Number:
			return commands.Reply{}, refusal.Newf("That button belongs to a quest that is over.")
		case !found:
			return commands.Reply{}, refusal.Newf("There is no quest in this channel. The GM begins one with /quest start name:The Golden Fleece.")
		case c.Number(stepOption, v.step()) != v.step():
			return commands.Reply{}, refusal.Newf("That button is out of date: the quest has moved on. See /quest status.")
		}
		return run(v)
	}
}

// acting is questing for a command about one character.
func acting(run func(venture, *table.Combatant) (commands.Reply, error)) commands.Handler {
	return questing(func(v venture) (commands.Reply, error) {
		who, err := v.scene.Actor()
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
		if person := roster.Load(v.c, commands.Key(part.Character)); person != nil {
			all = append(all, v.scene.Of(person))
		}
	}
	return all
}

// done saves the quest and tells what has happened.
func (v venture) done(err error, buttons []commands.Button, actors ...*table.Combatant) (commands.Reply, error) {
	if err != nil {
		return commands.Reply{}, err
	}
	Quests.Save(v.c.Tx, v.c.Channel, v.Quest)
	return v.report(actors...).With(buttons...), nil
}

func (v venture) report(actors ...*table.Combatant) commands.Reply {
	reply := v.scene.Report(v.rite.Account, actors...)
	reply.Data = v.data(false)
	return reply
}

func (v venture) button(label, command string, args ...commands.Arg) commands.Button {
	return commands.Button{Label: label, Route: commands.To(command, append(args, questOption.IsNumber(v.Number))...)}
}

// timely is a button that works only until the quest moves on.
func (v venture) timely(label, command string, args ...commands.Arg) commands.Button {
	return v.button(label, command, append(args, stepOption.IsNumber(int64(v.step())))...)
}

func options(own ...*commands.Option) []*commands.Option { return append(own, questOption, stepOption) }
