package campaign

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/founding"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var (
	userOption   = &commands.Option{Name: "user", Description: "Who", Type: commands.User, Required: true}
	actionOption = &commands.Option{
		Name: "action", Description: "Add them (the default), remove them, or make them the only GM",
		Choices: []string{"add", "remove", "replace"},
	}
	roleOption = &commands.Option{Name: "role", Description: "The role; leave it out for none", Type: commands.Role}
)

var gmCommand = &commands.Command{
	Name: "campaign gm", Description: "Add or remove a GM. Manage Server can replace the GMs",
	Example: "/campaign gm user:@player", Options: []*commands.Option{userOption, actionOption},
	Access: commands.Players, Mode: commands.Edits, Run: runGM,
}

func runGM(c *commands.Context) (commands.Reply, error) {
	user, action, campaign := table.UserID(c.Text(userOption)), c.Text(actionOption), c.Campaign
	if !c.IsGM() && (!c.Manager || action != "replace") {
		return commands.Reply{}, refusal.Newf(
			"Only a GM of %s can add or remove one. With Manage Server, you can replace them: action:replace.", campaign.Name)
	}
	before := markup.Users(campaign.GMs)
	others := slices.DeleteFunc(campaign.GMs, func(gm table.UserID) bool { return gm == user })
	switch action {
	case "remove":
		campaign.GMs = others
	case "replace":
		campaign.GMs = []table.UserID{user}
	default:
		campaign.GMs = slices.Concat(others, []table.UserID{user})
	}
	if len(campaign.GMs) == 0 || len(campaign.GMs) > founding.MaxGMs {
		return commands.Reply{}, refusal.Newf("A campaign needs from 1 to %d GMs.", founding.MaxGMs)
	}
	c.Marks |= storage.Final
	c.SaveCampaign()
	return commands.Sayf("%s changed who runs %s: it was %s, and is now %s.",
		markup.User(c.User), markup.Bold(campaign.Name), before, markup.Users(campaign.GMs)), nil
}

var creatorsCommand = &commands.Command{
	Name: "campaign creators", Description: "Name the role that may start campaigns. Takes Manage Server",
	Example: "/campaign creators role:@Storytellers", Options: []*commands.Option{roleOption},
	Mode: commands.Edits, Run: runCreators,
}

func runCreators(c *commands.Context) (commands.Reply, error) {
	if !c.Manager {
		return commands.Reply{}, refusal.Newf("Choosing who may start campaigns takes Manage Server.")
	}
	// This is the server's business, so no campaign's GM may undo it.
	c.Leave()
	records.Server.Save(c.Tx, records.Only, &records.ServerSettings{Creators: c.Text(roleOption)})
	if !c.Has(roleOption) {
		return commands.Say("Only those with Manage Server can now start campaigns."), nil
	}
	return commands.Sayf("Anyone with %s can now start a campaign.", markup.Role(c.Text(roleOption))), nil
}
