// Package magic is /magic: all of theism and sorcery but the casting of spells.
package magic

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Families are the package's commands.
var Families = []*commands.Family{{
	Name: "magic", Description: "Learn, regain, dispel and enchant",
	Kinds: []storage.Stored{pleas, offers},
	Commands: []*commands.Command{
		showCommand, joinCommand, renounceCommand, learnCommand, regainCommand, serviceCommand, prayCommand, borrowCommand,
		tradeCommand, interveneCommand, stickCommand, potionCommand, enchantCommand, maintainCommand,
		defyCommand, summonCommand, servitorCommand, cultCommand, templeCommand, schoolCommand, grantCommand, removeCommand,
	},
}}

// actorOption is scene.ActorOption in fewer words, for a family that is close to Discord's limit.
var actorOption = &commands.Option{Name: scene.ActorOption.Name, Description: "Who, if not you", Suggest: scene.ActorOption.Suggest}

// An act is one command's business with one character.
type act struct {
	c     *commands.Context
	game  firesword.Game
	scene *scene.Scene
	who   *table.Combatant
	sheet *sheet.Sheet
	rite  *sheet.Rite
	// passive means that the character has done nothing themself.
	passive bool
}

func begin(c *commands.Context) (*act, error) {
	s := scene.Load(c)
	who, err := s.Actor()
	if err != nil {
		return nil, err
	}
	return &act{c: c, game: c.Game.(firesword.Game), scene: s, who: who, sheet: sheet.Of(who), rite: &sheet.Rite{Fight: s.Fight, Source: c.Dice}}, nil
}

// acting makes a command's handler of a method of act.
func acting(run func(*act) (commands.Reply, error)) commands.Handler {
	return commands.With(begin, run)
}

// suggesting completes from what the acting character has.
func suggesting(candidates func(*act) []string) func(*commands.Context, string) []string {
	return commands.AmongWith(begin, candidates)
}

// personOption names someone besides the actor.
func personOption(name, description string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Suggest: scene.SuggestAnyone}
}

// other returns whom an option names, or else the actor. Even a refusal could tell a player what a foe's sheet holds.
func (a *act) other(option *commands.Option) (*table.Combatant, error) {
	if !a.c.Has(option) {
		return a.who, nil
	}
	other, err := a.scene.Find(a.c.Text(option))
	if err == nil && !a.scene.Controls(other) && (other.Side != table.Party || other.Character == nil) {
		return nil, refusal.Newf("Only the GM can bring %s into that.", other.Name)
	}
	return other, err
}

// button runs a command for the actor.
func (a *act) button(label, command string, args ...commands.Arg) commands.Button {
	return commands.Button{Label: label, Route: commands.To(command, append([]commands.Arg{actorOption.Is(scene.Ref(a.who))}, args...)...)}
}

// report saves and tells the rite, unless it was refused. What a foe does is for the GM alone.
func (a *act) report(result outcome, err error) (commands.Reply, error) {
	if err != nil {
		return commands.Reply{}, err
	}
	var actors []*table.Combatant
	if !a.passive {
		actors = append(actors, a.who)
	}
	reply := a.scene.ReportOn(a.who, a.rite.Account, actors...)
	result.state = stateOf(a.sheet)
	reply.Data = commands.DataOf(result)
	return reply, nil
}

// done is report for a rite that cannot fail.
func (a *act) done(err error) (commands.Reply, error) { return a.report(outcome{Success: true}, err) }

// tried is report for one that can.
func (a *act) tried(success bool, err error) (commands.Reply, error) {
	return a.report(outcome{Success: success}, err)
}
