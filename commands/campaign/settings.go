package campaign

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/founding"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A setting is one field of table.Settings.
type setting struct {
	option *commands.Option
	show   func(*table.Settings) string
	read   func(*commands.Context)
	// optional is set if a game has the setting only by listing it among its Switches.
	optional bool
}

func (s setting) appliesTo(game table.Game) bool {
	return !s.optional || slices.Contains(game.Features().Switches, table.SharedSwitch(s.option.Name))
}

func optionalSwitch(name table.SharedSwitch, description string, usual bool, differs func(*table.Settings) *bool) setting {
	s := switchFor(string(name), description, usual, differs)
	s.optional = true
	return s
}

// switchFor declares a flag. One that is on by default is stored as its opposite.
func switchFor(name, description string, usual bool, differs func(*table.Settings) *bool) setting {
	option := &commands.Option{Name: name, Description: description, Type: commands.Flag}
	return setting{
		option: option,
		show:   func(s *table.Settings) string { return onOrOff(*differs(s) != usual) },
		read:   func(c *commands.Context) { *differs(&c.Campaign.Settings) = c.Flag(option, usual) != usual },
	}
}

// deadlineFor declares a length of time, of which 0 is off.
func deadlineFor(name, description, unit string, most int, get func(*table.Settings) int, set func(*table.Settings, int)) setting {
	option := &commands.Option{Name: name, Description: description, Type: commands.Number, Max: most}
	return setting{
		option: option,
		show: func(s *table.Settings) string {
			if get(s) == 0 {
				return onOrOff(false)
			}
			return prose.Count(get(s), unit)
		},
		read: func(c *commands.Context) { set(&c.Campaign.Settings, c.Number(option, 0)) },
	}
}

var settings = []setting{
	switchFor("play_by_post", "A roll at any time opens a session, and sessions end without asking", false,
		func(s *table.Settings) *bool { return &s.PlayByPost }),
	switchFor("strict", "Acting out of phase in a fight is refused", false,
		func(s *table.Settings) *bool { return &s.Strict }),
	switchFor("real_dice", "Players may enter the faces of real dice with rolled", false,
		func(s *table.Settings) *bool { return &s.RealDice }),
	optionalSwitch(table.TiesStand, "A defender stays up on a roll equal to the damage that got through", false,
		func(s *table.Settings) *bool { return &s.TiesStand }),
	optionalSwitch(table.FumbleTable, "A fumble in a fight rolls on the author's fumble table", true,
		func(s *table.Settings) *bool { return &s.NoFumbles }),
	optionalSwitch(table.ExperiencePoints, "Checks may be turned into experience points instead of rolled", false,
		func(s *table.Settings) *bool { return &s.ExperiencePoints }),
	deadlineFor("checks_deadline", "Days after which unspent checks are suggested and rolled; 0 keeps them banked", "day",
		founding.MaxDeadlineDays,
		func(s *table.Settings) int { return s.ChecksDeadline }, func(s *table.Settings, days int) { s.ChecksDeadline = days }),
	deadlineFor("round_deadline", "In play by post, hours after which a round goes on with standing orders; 0 waits", "hour",
		founding.MaxDeadlineHours, (*table.Settings).RoundHours, func(s *table.Settings, hours int) { s.RoundDeadline = &hours }),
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
		return append(options, settingOption, valueOption)
	}(),
	Uses: func(game table.Game, option string) bool {
		return !slices.ContainsFunc(settings, func(s setting) bool { return s.option.Name == option && !s.appliesTo(game) })
	},
	Access: commands.Players, Mode: commands.Edits, Run: runSettings,
}

func runSettings(c *commands.Context) (commands.Reply, error) {
	if len(c.Args) == 0 {
		return describeSettings(c), nil
	}
	if !c.IsGM() {
		return commands.Reply{}, refusal.Newf("Only a GM of %s can change its settings.", c.Campaign.Name)
	}
	if err := spellOut(c); err != nil {
		return commands.Reply{}, err
	}
	var changes []string
	if c.Has(renameOption) {
		was := c.Campaign.Name
		if err := founding.Rename(c, c.Campaign, c.Text(renameOption)); err != nil {
			return commands.Reply{}, err
		}
		changes = append(changes, "renamed from "+was)
	}
	for _, each := range settings {
		if c.Has(each.option) {
			if !each.appliesTo(c.Game) {
				return commands.Reply{}, refusal.Newf("%s is not a setting of %s. See /campaign settings.",
					each.option.Name, c.Game.Title())
			}
			each.read(c)
			changes = append(changes, each.option.Name+" is "+each.show(&c.Campaign.Settings))
		}
	}
	if c.Has(settingOption) || c.Has(valueOption) {
		change, err := changeOwn(c)
		if err != nil {
			return commands.Reply{}, err
		}
		changes = append(changes, change)
	}
	c.SaveCampaign()
	reply := commands.Sayf("%s · %s", markup.Bold(c.Campaign.Name), strings.Join(changes, "; "))
	reply.Data = settingsData(c)
	return reply, nil
}

func describeSettings(c *commands.Context) commands.Reply {
	lines := []string{prose.Dotted(markup.Bold(c.Campaign.Name), c.Game.Title(), "run by "+markup.Users(c.Campaign.GMs))}
	for _, each := range settings {
		if each.appliesTo(c.Game) {
			lines = append(lines, settingLine(each.option.Name, each.show(&c.Campaign.Settings), each.option.Description))
		}
	}
	reply := commands.Whisper(append(lines, describeOwn(c)...)...)
	reply.Data = settingsData(c)
	return reply
}

func settingLine(name, value, description string) string {
	return fmt.Sprintf("%s %s · %s", markup.Code(name), markup.Bold(value), description)
}

func onOrOff(value bool) string {
	if value {
		return "on"
	}
	return "off"
}
