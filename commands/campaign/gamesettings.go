package campaign

import (
	"slices"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Discord shows a command's options in every campaign, so a game's own settings share these two.
var (
	settingOption = &commands.Option{
		Name: "setting", Description: "A setting that only this campaign's game has", Suggest: commands.Among(ownNames),
	}
	valueOption = &commands.Option{
		Name: "value", Description: "What that setting is to be",
		Suggest: commands.Among(func(c *commands.Context) []string {
			setting, _ := findOwn(c)
			return setting.Choices
		}),
	}
)

func ownNames(c *commands.Context) []string {
	return prose.Each(c.Game.Features().Settings, func(setting table.Setting) string { return setting.Name })
}

func findOwn(c *commands.Context) (table.Setting, error) {
	if len(c.Game.Features().Settings) == 0 {
		return table.Setting{}, refusal.Newf("Each setting of %s has an option of its own, as in /campaign settings strict:true.",
			c.Game.Title())
	}
	return names.Pick("setting", c.Text(settingOption), c.Game.Features().Settings, ownNames(c))
}

func readSwitch(value string) (on, isSwitch bool) {
	at := slices.Index([]string{"on", "off", "true", "false", "yes", "no"}, names.Fold(value))
	return at%2 == 0, at >= 0
}

// spellOut turns setting:strict value:on into strict:true, for a setting that has an option of its own.
func spellOut(c *commands.Context) error {
	at := slices.IndexFunc(settings, func(s setting) bool { return names.Same(s.option.Name, c.Text(settingOption)) })
	if at < 0 {
		return nil
	}
	option := settings[at].option
	on, isSwitch := readSwitch(c.Text(valueOption))
	switch {
	case option.Type != commands.Flag:
		return refusal.Newf("That setting has an option of its own, as in /campaign settings %s:7.", option.Name)
	case !isSwitch:
		return refusal.Newf("%s can be on or off. For example: /campaign settings %[1]s:true", option.Name)
	}
	c.Args = slices.DeleteFunc(slices.Clone(c.Args), func(arg commands.Arg) bool {
		return arg.Name == settingOption.Name || arg.Name == valueOption.Name
	})
	c.Args = append(c.Args, option.Is(strconv.FormatBool(on)))
	return nil
}

func changeOwn(c *commands.Context) (string, error) {
	setting, err := findOwn(c)
	if err != nil {
		return "", err
	}
	value := c.Text(valueOption)
	if on, isSwitch := readSwitch(value); isSwitch && slices.Contains(setting.Choices, onOrOff(true)) {
		value = onOrOff(on)
	}
	choice, err := names.Match("value", value, setting.Choices)
	if err != nil {
		return "", refusal.Newf("%s can be %s. For example: /campaign settings setting:%[1]s value:%[3]s",
			setting.Name, names.Or(setting.Choices), setting.Choices[len(setting.Choices)-1])
	}
	commands.GameSettings.Save(c.Tx, setting.Name, &choice)
	return setting.Name + " is " + choice, nil
}

func describeOwn(c *commands.Context) (lines []string) {
	for _, setting := range c.Game.Features().Settings {
		if len(lines) == 0 {
			lines = append(lines, markup.Bold(c.Game.Title())+" · change these with "+markup.Code("setting:")+" and "+markup.Code("value:"))
		}
		lines = append(lines, settingLine(setting.Name, setting.In(c.Homebrew), setting.Description))
	}
	return lines
}

type chosen struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func settingsData(c *commands.Context) commands.Data {
	data := struct {
		table.Settings
		Game []chosen `json:"game,omitempty"`
	}{Settings: c.Campaign.Settings}
	for _, setting := range c.Game.Features().Settings {
		data.Game = append(data.Game, chosen{setting.Name, setting.In(c.Homebrew)})
	}
	return commands.DataOf(data)
}
