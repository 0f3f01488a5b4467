package call

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	answerName = "call answer"
	finishName = "call finish"
)

var (
	characterOption = &commands.Option{
		Name: roster.Option.Name, Description: "Only this character, of those you play", Suggest: roster.Option.Suggest,
	}
	skipOption = &commands.Option{Name: "skip", Description: "Leave out those who have not rolled", Type: commands.Flag}
	// typedOption is also what a plain /roll names, which may be an answer.
	typedOption = &commands.Option{
		Name: attempt.WhatOption.Name, Description: "The skill that was called for, if several calls are open", Max: attempt.WhatOption.Max,
	}
)

var answerCommand = &commands.Command{
	Name: answerName, Description: "Make the roll that the GM has called for", Example: "/call answer",
	Options: []*commands.Option{characterOption, attempt.RolledOption, idOption, typedOption, attempt.NoteOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: runAnswer,
}

var finishCommand = &commands.Command{
	Name: finishName, Description: "Roll for those who have not answered, and end the call", Example: "/call finish",
	Options: []*commands.Option{skipOption, idOption}, Access: commands.GMs, Mode: commands.Rolls, Run: commands.Once(idOption, runFinish),
}

func runAnswer(c *commands.Context) (commands.Reply, error) {
	s := scene.Load(c)
	answers := s.RollsFor
	if c.Has(characterOption) {
		chosen, err := roster.Chosen(c)
		if err != nil {
			return commands.Reply{}, err
		}
		answers = func(who *table.Combatant) bool { return who.CharacterID == chosen.ID }
	}
	ownIn := func(call *Call) []*table.Combatant {
		return table.Filter(call.awaited(c, s), func(who *table.Combatant) bool { return answers(who) && call.takesTyped(c, who) })
	}
	call, err := find(c, func(call *Call) bool { return len(ownIn(call)) > 0 })
	if err != nil {
		return commands.Reply{}, err
	}
	own := ownIn(call)
	if len(own) == 0 && c.Has(typedOption) {
		return commands.Reply{}, refusal.Newf("No call waits for that roll from anyone whom you play. /call answer makes the newest.")
	}
	if len(own) == 0 {
		return commands.Reply{}, refusal.Newf("The call for %s waits for nobody whom you play. Each character rolls once.", call.Title)
	}
	entered, err := attempt.ReadRealDice(c)
	if err != nil {
		return commands.Reply{}, err
	}
	_, comment, _ := strings.Cut(c.Text(typedOption), "#")
	remark := prose.Dotted(strings.TrimSpace(comment), c.Text(attempt.NoteOption))
	isPressed := c.Has(idOption)
	c.Args = nil
	r := resume(c, s, call)
	r.present, r.entered, r.remark = own, entered, remark
	reply, err := r.rollFor(own)
	if err == nil && len(own) == 1 && len(r.unable) == 0 {
		reply.Data = reply.Data.With(r.Results[len(r.Results)-1].data())
	}
	reply.Spent = isPressed && len(call.Waiting) == 0
	return reply, err
}

// takesTyped reports whether the skill that the command names, if any, is what the call asks of someone.
func (call *Call) takesTyped(c *commands.Context, who *table.Combatant) bool {
	asked := table.First(call.Args, func(arg commands.Arg) bool { return arg.Name == whatOption.Name })
	return !c.Has(typedOption) || (asked != nil && attempt.IsAmong(c, who, c.Text(typedOption), asked.Value))
}

func runFinish(c *commands.Context) (commands.Reply, error) {
	call, err := find(c, func(call *Call) bool { return call.By == c.User })
	if err != nil {
		return commands.Reply{}, err
	}
	r := resume(c, scene.Load(c), call)
	if c.Flag(skipOption, false) {
		r.excused = r.awaited(c, r.Scene)
		r.Waiting = nil
	}
	return r.rollFor(r.awaited(c, r.Scene))
}

// resume takes up a call, whose terms become the command's own args.
func resume(c *commands.Context, s *scene.Scene, call *Call) *answering {
	c.Args = slices.Concat(c.Args, call.Args)
	return &answering{c: c, Scene: s, Call: call}
}

// awaited lists those who have yet to roll, and forgets any who have left the party.
func (call *Call) awaited(c *commands.Context, s *scene.Scene) (party []*table.Combatant) {
	waiting := call.Waiting[:0]
	for _, id := range call.Waiting {
		if person := roster.Load(c, commands.Key(id)); person != nil && !person.Retired && !person.NPC {
			waiting = append(waiting, id)
			party = append(party, s.Of(person))
		}
	}
	call.Waiting = waiting
	return party
}
