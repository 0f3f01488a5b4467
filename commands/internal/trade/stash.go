package trade

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
)

const (
	stashName = "purse stash"
	splitName = "purse split"
)

var (
	partOption   = AmountOption("How much money")
	sharedOption = AmountOption("How much to share out, if not all of it")
	amongOption  = option.Suggested("among", "Who shares, if not the whole party", commands.AfterComma(roster.Everyone))
	// heldOption is what the stash held when a button was made.
	heldOption = commands.Carried("held")
)

func (g Game[S]) stashCommand() *commands.Command {
	return &commands.Command{
		Name: stashName, Description: "See what the party holds in common", Example: "/purse stash",
		Access: commands.Players, Run: dealing.OfAll(g.Dealing((*Deal[S]).showStash)),
	}
}

func (g Game[S]) takeCommand() *commands.Command {
	stashed := option.Suggested(itemOption.Name, "Something in the stash", commands.Among(func(c *commands.Context) []string {
		return append(peekStash(c).Goods.Names(), namesOf(g.Hoard(c.Tx))...)
	}))
	return &commands.Command{
		Name: TakeName, Description: "Take money or a belonging from the stash, in everyone's sight", Example: "/purse take amount:20",
		Options: []*commands.Option{partOption, stashed, CountOption, forOption, roster.Option},
		Access:  commands.Players, Mode: commands.Edits, Run: g.OfOwned((*Deal[S]).take),
	}
}

func (g Game[S]) splitCommand() *commands.Command {
	return &commands.Command{
		Name: splitName, Description: "Share the stash's money evenly; what does not divide stays in it", Example: "/purse split",
		Options: []*commands.Option{sharedOption, amongOption, heldOption},
		Access:  commands.Players, Mode: commands.Edits, Run: commands.Once(heldOption, dealing.OfAll(g.Dealing((*Deal[S]).split))),
	}
}

func (d *Deal[S]) showStash() (commands.Reply, error) { //nolint:unparam // Dealing sets the signature
	d.Common()
	magic := d.game.Hoard(d.Tx)
	reply := commands.Say(prose.Dotted(markup.Bold("The stash"), d.coins(d.stash.Coins)),
		list("Belongings", d.game.Lines(d.stash.Goods)), list("Magic items", describe(magic)))
	reply.Data = d.game.StashData(d.stash, namesOf(magic))
	return d.OfferSplit(reply), nil
}

func list(title string, lines []string) string {
	return prose.If(len(lines) > 0, commands.Lines(markup.Bold(title), commands.Lines(lines...)))
}

func describe(items []MagicItem) []string {
	return prose.Each(items, func(item MagicItem) string { return markup.Clean(item.Description) })
}

// OfferSplit adds a button for that, if the deal has left money in the stash.
func (d *Deal[S]) OfferSplit(reply commands.Reply) commands.Reply {
	if d.stash == nil || d.stash.Coins == 0 {
		return reply
	}
	return reply.With(splitButton(d.stash.Coins))
}

func splitButton(held int) commands.Button {
	return commands.Button{Label: "Split evenly", Route: commands.To(splitName, heldOption.IsNumber(int64(held)))}
}

func (d *Deal[S]) take() (commands.Reply, error) {
	if d.Has(itemOption) && !d.Has(partOption) && meansMagic(d.Context, *d.Common().Goods, d.game.Hoard(d.Tx)) {
		return passOn(d.Context, "item take")
	}
	if !d.Has(partOption) && !d.Has(itemOption) {
		return commands.Reply{}, refusal.Newf("Say what to take, as in /purse take amount:20 or /purse take item:ruby.")
	}
	var taken []string
	if d.Has(partOption) {
		amount := d.Number(partOption, 0)
		if err := d.Common().Pay(&d.Account, d.Own(), amount); err != nil {
			return commands.Reply{}, err
		}
		taken = append(taken, d.coins(amount))
	}
	if d.Has(itemOption) {
		good, err := d.game.Hand(&d.Account, d.Common(), d.Own(), d.Text(itemOption), d.Number(CountOption, 1))
		if err != nil {
			return commands.Reply{}, err
		}
		taken = append(taken, good.Label())
	}
	return d.Close(nil, "%s takes %s from the stash.", d.Who.Name, strings.Join(taken, " and "))
}

func (d *Deal[S]) split() (commands.Reply, error) {
	common := d.Common()
	if d.Has(heldOption) && d.Number(heldOption, 0) != *common.Coins {
		return commands.Reply{}, refusal.Newf("The stash has changed since that button was made. See /purse stash.")
	}
	sharers, err := d.sharers()
	if err != nil {
		return commands.Reply{}, err
	}
	purses := make([]wealth.Purse, len(sharers))
	for i, sharer := range sharers {
		purses[i] = d.game.PurseOf(sharer)
	}
	each, err := common.Split(&d.Account, d.Number(sharedOption, *common.Coins), purses)
	return d.Close(err, "%s each, from the stash, to %s.", d.coins(each), strings.Join(table.NamesOf(sharers), ", "))
}

// sharers are those whom the command names, or else the living of the party. A player must have one to split.
func (d *Deal[S]) sharers() (sharers []*table.Combatant, err error) {
	if !d.IsGM() && len(roster.Controlled(d.Context)) == 0 {
		return nil, refusal.Newf("Only the GM, or someone with a character here, can split the stash.")
	}
	for _, query := range names.Split(d.Text(amongOption)) {
		who, err := dealing.Find(d.Act, query)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(sharers, who) {
			sharers = append(sharers, who)
		}
	}
	if d.Has(amongOption) {
		return sharers, nil
	}
	health := d.Game.Features().Health
	return slices.DeleteFunc(d.Scene.Party(), func(who *table.Combatant) bool { return health.Mortality(who.Sheet()) == table.Dead }), nil
}
