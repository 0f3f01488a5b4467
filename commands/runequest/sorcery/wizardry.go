// Package wizardry is RuneQuest's sorcery and shamanism, apart from /cast.
package sorcery

import (
	"cmp"
	"slices"

	"lawspeaker/rules/runequest/sheet"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Families are the package's commands.
var Families = []*commands.Family{
	family("sorcery", "RuneQuest: a sorcerer's skills, school, saints and familiar",
		sorceryShow, sorceryLearn, sorcerySeek, schoolCommand, saintCommand, invokeCommand, familiarCommand, dropCommand, breatheCommand, forceCommand, strikeCommand),
	family("vessel", "RuneQuest: a sorcerer's Vessel of Power",
		vesselShow, investCommand, reachCommand, transferCommand, tokenCommand, embodyCommand, compelCommand, vesselAttack),
	family("shaman", "RuneQuest: a shaman's traditions, abilities and searches",
		shamanSeek, traditionCommand, tabooCommand, abilityCommand, searchCommand, danceCommand, speakCommand, worshipCommand, resurrectCommand),
	family("spirit", "Fight, summon, bind and call on spirits",
		spiritShow, combatCommand, summonCommand, dismissCommand, discorporateCommand, returnCommand, sightCommand,
		spiritLearn, fetchCommand, possessCommand, expelCommand),
	family("heal", "Wounds, poisons, diseases and death", diseaseCommand),
}

func family(name, description string, members ...*commands.Command) *commands.Family {
	for _, command := range members {
		command.Access = max(command.Access, commands.Players)
	}
	return &commands.Family{Name: name, Description: description, Commands: members}
}

// A rite is one command's business with one character.
type rite struct {
	*sheet.Rite
	c     *commands.Context
	scene *scene.Scene
	// buttons are the next steps.
	buttons []commands.Button
}

func begin(c *commands.Context, actor func(*scene.Scene) (*table.Combatant, error)) (*rite, error) {
	s := scene.Load(c)
	who, err := actor(s)
	modifiers, unread := attempt.Modifiers(c)
	if err = cmp.Or(err, unread); err != nil {
		return nil, err
	}
	r := &rite{Rite: casting.Begin(s.Fight, who, c.Dice), c: c, scene: s}
	r.ByGM, r.Modifiers = c.IsGM(), modifiers
	r.Add(sorcery.Settle(s.Fight, who))
	return r, nil
}

// replying makes a handler of what answers for the acting character.
func replying(run func(*rite) (commands.Reply, error)) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) {
		r, err := begin(c, (*scene.Scene).Actor)
		if err != nil {
			return commands.Reply{}, err
		}
		return run(r)
	}
}

// acting makes a handler of a rite. What the GM's own do by themselves is for the GM alone.
func acting(run func(*rite) error) commands.Handler {
	return replying(func(r *rite) (commands.Reply, error) { return r.aside(run(r)) })
}

// aside is report, in private for one of the GM's own.
func (r *rite) aside(err error) (commands.Reply, error) {
	if r.Who.Offstage() {
		r.Conceal()
	}
	return r.report(err)
}

// report saves and tells the rite, outcome first, unless it was refused. None can be undone by a player.
func (r *rite) report(err error) (commands.Reply, error) {
	if err != nil {
		return commands.Reply{}, err
	}
	r.c.Marks |= storage.Final
	news := slices.DeleteFunc(slices.Clone(r.Account), func(step table.Step) bool { return !step.Outcome })
	reply := r.scene.Report(append(news, slices.DeleteFunc(r.Account, func(step table.Step) bool { return step.Outcome })...), r.Who)
	result := outcome{Success: !r.Failed}
	if reply.Record.Public == "" && r.c.IsGM() {
		reply = reply.InFullForGM("")
	}
	if r.Who.Side == table.Party || reply.Private {
		result.state = stateOf(r.Sheet)
	}
	reply.Data = commands.DataOf(result)
	return reply.With(r.buttons...), nil
}

// offer adds a button that runs a command for the actor.
func (r *rite) offer(label, command string, args ...commands.Arg) {
	r.buttons = append(r.buttons, commands.Button{Label: label, Route: commands.To(command, append(args, whoOption.Is(scene.Ref(r.Who)))...)})
}
