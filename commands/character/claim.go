package character

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const claimName = "character claim"

// JoinButton leads a newcomer to a character.
var JoinButton = commands.Button{Label: "Join", Route: commands.To(claimName), Main: true}

var claimedOption = &commands.Option{
	Name: "name", Description: "Which one; leave it out to see them all",
	Suggest: commands.Among(func(c *commands.Context) []string { return characterNames(claimable(c)) }),
}

var claimCommand = &commands.Command{
	Name: claimName, Description: "Take a ready-made character as your own",
	Example: "/character claim name:Zenobia", Options: []*commands.Option{claimedOption},
	Access: commands.Players, Mode: commands.Edits, Run: runClaim,
}

// MissingReadyMade returns the game's ready-made sheets whose names the campaign does not have yet.
func MissingReadyMade(c *commands.Context) []table.Sheet {
	present := Names(Roster(c))
	return slices.DeleteFunc(c.Game.ReadyMade(), func(sheet table.Sheet) bool {
		_, taken := names.Exact(sheet.Core().Name, present)
		return taken
	})
}

// claimable lists the campaign's characters without an owner, then the ready-made ones that it lacks, with no id yet.
func claimable(c *commands.Context) []*table.Character {
	var free []*table.Character
	for _, heading := range Roster(c) {
		if heading.Owner == "" {
			free = append(free, Load(c, heading.Key))
		}
	}
	for _, sheet := range MissingReadyMade(c) {
		free = append(free, &table.Character{Sheet: sheet})
	}
	return free
}

func characterNames(characters []*table.Character) []string {
	all := make([]string, len(characters))
	for i, character := range characters {
		all[i] = character.Name()
	}
	return all
}

func runClaim(c *commands.Context) (commands.Reply, error) {
	free := claimable(c)
	if !c.Has(claimedOption) {
		return offer(free), nil
	}
	name, err := names.Match("unclaimed character", c.Text(claimedOption), characterNames(free))
	if err != nil {
		return commands.Reply{}, err
	}
	character := free[slices.Index(characterNames(free), name)]
	if character.ID == 0 {
		if character, err = Add(c, character.Sheet, c.User); err != nil {
			return commands.Reply{}, err
		}
	}
	character.Owner = c.User
	Save(c, character)
	Activate(c, character)
	return commands.Sayf("%s now plays %s.", markup.User(c.User), markup.Bold(name)).With(ShowButton(character)), nil
}

func offer(free []*table.Character) commands.Reply {
	lines := []string{"Bring your own character with " + markup.Code("/character import") + ", or pick a ready-made one."}
	menu := commands.Menu{Prompt: "Ready-made characters", Route: commands.To(claimName, claimedOption.Is(""))}
	for _, character := range free {
		best := bestSkills(character.Sheet.Core())
		lines = append(lines, commands.Dotted(markup.Bold(character.Name()), best))
		menu.Choices = append(menu.Choices, commands.Choice{Label: character.Name(), Value: character.Name(), Note: best})
	}
	reply := commands.Whisper(lines...)
	reply.AddMenu(menu)
	return reply
}

func bestSkills(basics *table.Basics) string {
	skills := basics.SkillNames()
	slices.SortStableFunc(skills, func(a, b string) int { return basics.Skills[b] - basics.Skills[a] })
	var best []string
	for _, name := range skills[:min(3, len(skills))] {
		best = append(best, fmt.Sprintf("%s %d", name, basics.Skills[name]))
	}
	return commands.Dotted(best...)
}
