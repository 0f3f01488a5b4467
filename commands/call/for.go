package call

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// maxCalled keeps a call's results to what can be read.
const maxCalled = 25

var (
	whatOption = &commands.Option{
		Name: attempt.WhatOption.Name, Description: "A skill, several joined by or, or a characteristic", Required: true,
		Suggest: commands.Among(func(c *commands.Context) []string { return slices.Concat(table.AbilityNames(c.Game.NewSheet())) }),
	}
	whoOption = &commands.Option{
		Name: "who", Description: "Only these characters, with commas between them", Suggest: commands.AfterComma(roster.Controlled),
	}
	secretOption = &commands.Option{Name: "secret", Description: "Roll it for them now, and tell only you", Type: commands.Flag}
)

var forCommand = &commands.Command{
	Name: "call for", Description: "Ask the party for a roll, with one button for all, or roll it for them in secret",
	Example: "/call for what:listen", Options: slices.Concat([]*commands.Option{whatOption}, attempt.SkillOptions,
		[]*commands.Option{whoOption, secretOption, attempt.NoteOption}),
	Access: commands.GMs, Mode: commands.Plays, Run: runFor,
}

func runFor(c *commands.Context) (commands.Reply, error) {
	s := scene.Load(c)
	rival, err := attempt.FindOpponent(c, nil)
	if err != nil {
		return commands.Reply{}, err
	}
	party, err := called(c, s, rival)
	if err != nil {
		return commands.Reply{}, err
	}
	r := &answering{c: c, Scene: s, Call: &Call{ID: c.Tx.NewID(), By: c.User, Since: c.Now}, secret: c.Flag(secretOption, false)}
	able, err := r.enlist(party, rival)
	if err != nil {
		return commands.Reply{}, err
	}
	if r.secret {
		return r.rollFor(able)
	}
	if err := checkRoom(c); err != nil {
		return commands.Reply{}, err
	}
	for _, option := range append([]*commands.Option{whatOption}, attempt.SkillOptions...) {
		if c.Has(option) {
			r.Args = append(r.Args, option.Is(c.Text(option)))
		}
	}
	r.save(c)
	for _, who := range able {
		who.Character.Called = true
		roster.Save(c, who.Character)
	}
	return r.announce(able), nil
}

// called lists those whom the GM names, or else those of the party who are up.
func called(c *commands.Context, s *scene.Scene, rival *attempt.Opponent) (party []*table.Combatant, err error) {
	named, err := s.Queries(c.Text(whoOption))
	if err != nil {
		return nil, err
	}
	for _, name := range named {
		person, err := roster.Find(c, name)
		if err != nil {
			return nil, err
		}
		if person.NPC {
			return nil, refusal.Newf("%s is not in the party. Roll for them: /roll what:%s character:%[1]s",
				person.Name(), c.Text(whatOption))
		}
		if who := s.Of(person); !slices.Contains(party, who) {
			party = append(party, who)
		}
	}
	if !c.Has(whoOption) {
		party = slices.DeleteFunc(s.Party(), (*table.Combatant).Down)
	}
	party = slices.DeleteFunc(party, func(who *table.Combatant) bool {
		return who.ActsInSecret() || (rival != nil && rival.Who != nil && rival.Who.CharacterID == who.CharacterID)
	})
	switch {
	case len(party) == 0:
		return nil, refusal.Newf("There is nobody to call on. Players get a character with /character new.")
	case len(party) > maxCalled:
		return nil, refusal.Newf("One call takes at most %d characters. Name some with who.", maxCalled)
	}
	return party, nil
}

// enlist makes the call wait for those who can roll it, and refuses one that nobody can.
func (r *answering) enlist(party []*table.Combatant, rival *attempt.Opponent) (able []*table.Combatant, reason error) {
	var titles []string
	for _, who := range party {
		attempts, err := attempt.Attempts(r.c, who, r.c.Text(whatOption))
		if err != nil {
			reason = cmp.Or(reason, err)
			r.unable = append(r.unable, who.Name)
			continue
		}
		able = append(able, who)
		r.Waiting = append(r.Waiting, who.CharacterID)
		titles = append(titles, titleOf(attempts))
		if rival != nil && r.Rival == nil {
			r.Rival = &Rival{Attempt: rival.Attempt(r.c, attempts[0].Ability)}
			if who := rival.Who; who != nil {
				r.Rival.Name, r.Rival.Side, r.Rival.Hidden, r.Rival.CharacterID = who.Name, who.Side, who.Hidden, who.CharacterID
			}
		}
	}
	if len(able) == 0 {
		return nil, reason
	}
	r.Title = titles[0]
	if r.Title == "" || len(slices.Compact(titles)) > 1 {
		r.Title = r.c.Text(whatOption)
	}
	return able, nil
}

// titleOf names the skills of a roll. It is empty if one is a sum, such as pow*5.
func titleOf(attempts []table.Attempt) string {
	skills := make([]string, len(attempts))
	for i, attempt := range attempts {
		if attempt.Ability.IsBare() {
			return ""
		}
		skills[i] = attempt.Ability.Name
	}
	return strings.Join(skills, " or ")
}

func (r *answering) announce(party []*table.Combatant) commands.Reply {
	c := r.c
	heading := []string{markup.Bold("The GM calls for " + r.Title)}
	for _, option := range attempt.SkillOptions {
		if c.Has(option) && option != attempt.AgainstOption {
			heading = append(heading, option.Name+" "+c.Text(option))
		}
	}
	heading = append(heading, prose.If(r.Rival != nil, "opposed"), c.Text(attempt.NoteOption))
	players := r.players(party)
	reply := commands.Say(
		prose.Dotted(heading...),
		prose.Dotted(prose.Labelled("From", table.NamesOf(party)), markup.Users(players)), prose.Labelled("Cannot roll it", r.unable),
		r.describeDeadline(c),
	).With(r.buttons()...)
	reply.Ping, reply.Data = players, r.data()
	return reply
}

// players lists those who play some characters, each once.
func (r *answering) players(party []*table.Combatant) (players []table.UserID) {
	for _, who := range party {
		if player := r.Player(who); player != "" && !slices.Contains(players, player) {
			players = append(players, player)
		}
	}
	return players
}
