package attempt

import (
	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// GameOption chooses whose roll a bare level is.
var GameOption = &commands.Option{
	Name: "game", Description: "Whose rules roll a bare level, outside a campaign: fire-and-sword or runequest", Suggest: commands.Among((*commands.Context).GameIDs),
}

// GameOf reads GameOption. What comes from a sheet can only be rolled by the rules of its own campaign.
func GameOf(c *commands.Context, fromSheet bool) (table.Game, error) {
	if !c.Has(GameOption) {
		return c.Game, nil
	}
	id, err := names.Match("game", c.Text(GameOption), c.GameIDs())
	switch {
	case err != nil || id == c.Game.ID():
		return c.Game, err
	case c.Campaign != nil && (fromSheet || (c.Has(AgainstOption) && plain(c.Text(AgainstOption)) == nil)):
		return nil, refusal.Newf("This campaign's characters play %s. Leave out game, or roll a bare level such as 65.", c.Game.Title())
	default:
		return c.Catalog.Game(id), nil
	}
}
