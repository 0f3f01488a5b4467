package character

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	// maxClaimButtons share one row with the button for a new character.
	maxClaimButtons = 4
	// maxClaimed keeps a player from taking all the ready-made characters.
	maxClaimed = 2
)

var claimedOption = &commands.Option{
	Name: "name", Description: "Which one; leave it out to see them all",
	Suggest: commands.Among(func(c *commands.Context) []string { return characterNames(claimable(c)) }),
}

var claimCommand = &commands.Command{
	Name: roster.ClaimName, Description: "Take a ready-made character as your own",
	Example: "/character claim name:Zenobia", Options: []*commands.Option{claimedOption},
	Access: commands.Players, Mode: commands.Edits, Run: runClaim,
}

// claimable lists the campaign's characters without an owner, then the ready-made ones that it lacks, with no id yet.
func claimable(c *commands.Context) []*table.Character {
	var free []*table.Character
	for _, heading := range roster.Roster(c) {
		if heading.Owner != "" {
			continue
		}
		if character := roster.Peek(c, heading.Key); !character.NPC {
			free = append(free, character)
		}
	}
	for _, sheet := range roster.MissingReadyMade(c) {
		free = append(free, &table.Character{Sheet: sheet})
	}
	return free
}

func characterNames(characters []*table.Character) []string {
	return prose.Each(characters, (*table.Character).Name)
}

func runClaim(c *commands.Context) (commands.Reply, error) {
	free := claimable(c)
	if !c.Has(claimedOption) {
		reply := offer(free)
		if !c.IsGM() && len(roster.Controlled(c)) > 0 {
			reply = reply.With(commands.Button{Label: "My panel", Route: commands.To(commands.PlayName)})
		}
		return reply, nil
	}
	character, err := claimed(free, c.Text(claimedOption))
	if err != nil {
		return commands.Reply{}, err
	}
	if !c.IsGM() && roster.TakeCensus(c).Claimed >= maxClaimed {
		return commands.Reply{}, refusal.Newf("A player claims at most %d ready-made characters. Make your own with /character new, "+
			"or ask the GM to hand you one with /character give.", maxClaimed)
	}
	if character.ID == 0 {
		character, err = roster.Add(c, character.Sheet, "")
		if err != nil {
			return commands.Reply{}, err
		}
	}
	character.Owner, character.Sponsor, character.Claimed = c.User, c.User, true
	roster.Save(c, character)
	roster.Activate(c, character)
	return commands.Sayf("%s now plays %s.", markup.User(c.User), markup.Bold(character.Name())).With(ShowButton(character)), nil
}

func claimed(free []*table.Character, query string) (*table.Character, error) {
	at := slices.IndexFunc(free, func(character *table.Character) bool { return handle(character) == query })
	switch {
	case at >= 0:
		return free[at], nil
	case strings.HasPrefix(query, "#"):
		return nil, refusal.Newf("That character has been claimed already. Use /character claim to see who is left.")
	}
	return names.Pick("unclaimed character", query, free, characterNames(free))
}

// handle fits a button, which a stored character's name might not.
func handle(character *table.Character) string {
	if character.ID == 0 {
		return character.Name()
	}
	return roster.Ref(character).Value
}

func offer(free []*table.Character) commands.Reply {
	ways := "Make a new character in a few presses, bring your own with " + markup.Code("/character import")
	buttons := []commands.Button{{Label: "New character", Route: commands.To(roster.NewName), Main: true}}
	if len(free) > 0 {
		ways += ", or take a ready-made one"
	}
	lines := []string{ways + "."}
	claiming := func(name string) commands.Route {
		return commands.To(roster.ClaimName, claimedOption.Is(name)).ReturningTo(panel.Top)
	}
	menu := commands.Menu{Prompt: "Ready-made characters", Route: claiming("")}
	for at, character := range free[:min(len(free), commands.MaxChoices)] {
		best := bestSkills(character.Sheet.Core())
		lines = append(lines, prose.Dotted(markup.Bold(character.Name()), best))
		menu.Choices = append(menu.Choices, commands.Choice{Label: character.Name(), Value: character.Name(), Note: best})
		if at < maxClaimButtons {
			buttons = append(buttons, commands.Button{Label: "Play " + character.Name(), Route: claiming(handle(character))})
		}
	}
	if more := len(free) - commands.MaxChoices; more > 0 {
		lines = append(lines, fmt.Sprintf("… and %d more, in %s.", more, markup.Code("/character list")))
	}
	reply := commands.Whisper(lines...).With(buttons...)
	reply.AddMenu(menu)
	return reply
}

func bestSkills(basics *table.Basics) string {
	skills := basics.SkillsByLevel()
	rated := func(name string) string { return fmt.Sprintf("%s %d", name, basics.Skills[name]) }
	return prose.Dotted(prose.Each(skills[:min(3, len(skills))], rated)...)
}
