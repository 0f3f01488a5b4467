package campaign

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A setting is one switch of table.Settings.
type setting struct {
	option *commands.Option
	value  func(*table.Settings) *bool
}

func switchFor(name, description string, value func(*table.Settings) *bool) setting {
	return setting{&commands.Option{Name: name, Description: description, Type: commands.Flag}, value}
}

var settings = []setting{
	switchFor("play_by_post", "A roll at any time opens a session, and sessions end without asking",
		func(s *table.Settings) *bool { return &s.PlayByPost }),
	switchFor("strict", "Acting out of phase in a fight is refused",
		func(s *table.Settings) *bool { return &s.Strict }),
	switchFor("real_dice", "Players may enter the faces of real dice with rolled",
		func(s *table.Settings) *bool { return &s.RealDice }),
	switchFor("ties_stand", "A defender stays up on a roll equal to the damage that got through",
		func(s *table.Settings) *bool { return &s.TiesStand }),
}

var renameOption = &commands.Option{Name: "name", Description: "A new name for the campaign", Max: names.MaxLength}

var settingsCommand = &commands.Command{
	Name: "campaign settings", Description: "See the campaign's settings or, as its GM, change them",
	Example: "/campaign settings play_by_post:true",
	Options: func() []*commands.Option {
		options := []*commands.Option{renameOption}
		for _, each := range settings {
			options = append(options, each.option)
		}
		return options
	}(),
	Access: commands.Players, Mode: commands.Edits, Run: runSettings,
}

func runSettings(c *commands.Context) (commands.Reply, error) {
	if len(c.Args) == 0 {
		return describeSettings(c), nil
	}
	if !c.IsGM() {
		return commands.Reply{}, refusal.Newf("Only a GM of %s can change its settings.", c.Campaign.Name)
	}
	var changes []string
	if c.Has(renameOption) {
		was := c.Campaign.Name
		if err := rename(c, c.Campaign, c.Text(renameOption)); err != nil {
			return commands.Reply{}, err
		}
		changes = append(changes, "renamed from "+was)
	}
	for _, each := range settings {
		if value := each.value(&c.Campaign.Settings); c.Has(each.option) {
			*value = c.Flag(each.option, *value)
			changes = append(changes, each.option.Name+" is "+onOrOff(*value))
		}
	}
	save(c)
	reply := commands.Sayf("%s · %s", markup.Bold(c.Campaign.Name), strings.Join(changes, "; "))
	reply.Data = commands.DataOf(c.Campaign.Settings)
	return reply, nil
}

func describeSettings(c *commands.Context) commands.Reply {
	lines := []string{commands.Dotted(markup.Bold(c.Campaign.Name), c.Game.Title(), "run by "+markup.Users(c.Campaign.GMs))}
	for _, each := range settings {
		lines = append(lines, fmt.Sprintf("%s %s · %s",
			markup.Code(each.option.Name), markup.Bold(onOrOff(*each.value(&c.Campaign.Settings))), each.option.Description))
	}
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(c.Campaign.Settings)
	return reply
}

func onOrOff(value bool) string {
	if value {
		return "on"
	}
	return "off"
}
