package cult

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/theism"
)

// excommunicated and active are what /cult standing has besides the sheet's standings.
const (
	excommunicated = "excommunicated"
	active         = "active"
)

var standingOption = &commands.Option{
	Name: "standing", Description: "What they now are", Required: true,
	Choices: []string{active, string(sheet.Inactive), string(sheet.Sacrilegious), excommunicated},
}

var standingCommand = &commands.Command{
	Name: "cult standing", Description: "GM: make a worshipper inactive or sacrilegious, take them back, or cast them out",
	Example: "/cult standing standing:inactive character:Harsk",
	Options: []*commands.Option{standingOption, scene.ActorOption, worship.CultOption}, Access: commands.GMs, Mode: commands.Edits,
	Run: worship.Performing(judge),
}

func judge(a *act) error {
	member, err := worship.Member(a, worship.CultOption)
	if err != nil {
		return err
	}
	switch standing := a.Text(standingOption); standing {
	case excommunicated:
		a.Conclude("%s is cast out of the cult of %s, and loses its divine magic.", a.Who.Name, member.Cult)
		theism.Excommunicate(a.Sheet, member.Cult)
		return nil
	case active:
		member.Standing = ""
	default:
		member.Standing = sheet.Standing(standing)
	}
	a.Conclude("%s is now %s.", a.Who.Name, member)
	return nil
}
