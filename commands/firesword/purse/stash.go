package purse

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/firesword/internal/stash"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/sheet"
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
	partOption    = silverOption("How much silver")
	sharedOption  = silverOption("How much to share out, if not all of it")
	stashedOption = &commands.Option{
		Name: "item", Description: "A belonging or a magic item in the stash",
		Suggest: commands.Among(func(c *commands.Context) []string {
			return append(stash.Purse.Get(c.Tx, records.Only).Goods.Names(), stash.MagicItems(c.Tx).Names()...)
		}),
	}
	amongOption = option.Suggested("among", "Who shares, if not the whole party", commands.AfterComma(roster.Everyone))
	// heldOption is what the stash held when a button was made.
	heldOption = commands.Carried("held")
)

var stashCommand = &commands.Command{
	Name: stashName, Description: "See what the party holds in common", Example: "/purse stash",
	Access: commands.Players, Run: business.OfAll(dealing(runStash)),
}

var takeCommand = &commands.Command{
	Name: "purse take", Description: "Take silver or a belonging from the stash, in everyone's sight", Example: "/purse take amount:20",
	Options: []*commands.Option{partOption, stashedOption, countOption, forOption, roster.Option},
	Access:  commands.Players, Mode: commands.Edits, Run: ofOwned(runTake),
}

var splitCommand = &commands.Command{
	Name: splitName, Description: "Share the stash's silver evenly; what does not divide stays in it", Example: "/purse split",
	Options: []*commands.Option{sharedOption, amongOption, heldOption},
	Access:  commands.Players, Mode: commands.Edits, Run: commands.Once(heldOption, business.OfAll(dealing(runSplit))),
}

func runStash(d *deal) (commands.Reply, error) {
	d.common()
	magic := stash.MagicItems(d.Tx)
	reply := commands.Say(prose.Dotted(markup.Bold("The stash"), sheet.Coins(d.stash.Coins)),
		commands.Block("Belongings", prose.Each(d.stash.Goods, sheet.Coin.Describe)), list("Magic items", magic))
	reply.Data = commands.DataOf(struct {
		*wealth.Stash
		Items []string `json:"items,omitempty"`
	}{d.stash, magic.Names()})
	return d.offerSplit(reply), nil
}

func (d *deal) offerSplit(reply commands.Reply) commands.Reply {
	if d.stash == nil || d.stash.Coins == 0 {
		return reply
	}
	return reply.With(commands.Button{Label: "Split evenly", Route: commands.To(splitName, heldOption.IsNumber(int64(d.stash.Coins)))})
}

// grantee returns the purse that a grant names, or else that of the GM's own character.
func (d *deal) grantee() (grantee wealth.Purse, err error) {
	if d.Has(granteeOption) {
		grantee, err = d.purse(d.Text(granteeOption))
		if err != nil || grantee.Who == nil {
			return grantee, err
		}
	}
	if err := business.Choose(d.act); err != nil {
		return grantee, refusal.Newf("Say who gets it, with character: a name, or stash.")
	}
	return d.own(), nil
}

func runTake(d *deal) (commands.Reply, error) {
	if d.Has(stashedOption) && !d.Has(partOption) && d.meansMagic(d.common().Goods.Names(), stash.MagicItems(d.Tx).Names()) {
		return d.passOn("item take")
	}
	if !d.Has(partOption) && !d.Has(stashedOption) {
		return commands.Reply{}, refusal.Newf("Say what to take, as in /purse take amount:20 or /purse take item:ruby.")
	}
	var taken []string
	if d.Has(partOption) {
		amount := d.Number(partOption, 0)
		if err := d.common().Pay(&d.Account, d.own(), amount); err != nil {
			return commands.Reply{}, err
		}
		taken = append(taken, sheet.Coins(amount))
	}
	if d.Has(stashedOption) {
		good, err := d.common().Hand(d.own(), d.Text(stashedOption), d.Number(countOption, 1))
		if err != nil {
			return commands.Reply{}, err
		}
		taken = append(taken, good.Label())
	}
	return d.conclude(nil, "%s takes %s from the stash.", d.Who.Name, strings.Join(taken, " and "))
}

func runSplit(d *deal) (commands.Reply, error) {
	common := d.common()
	if d.Has(heldOption) && d.Number(heldOption, 0) != *common.Coins {
		return commands.Reply{}, refusal.Newf("The stash has changed since that button was made. See /purse stash.")
	}
	sharers, err := d.sharers()
	if err != nil {
		return commands.Reply{}, err
	}
	purses := make([]wealth.Purse, len(sharers))
	for i, sharer := range sharers {
		purses[i] = economy.PurseOf(sharer)
	}
	each, err := common.Split(&d.Account, d.Number(sharedOption, *common.Coins), purses)
	return d.conclude(err, "%s each, from the stash, to %s.", sheet.Coins(each), strings.Join(table.NamesOf(sharers), ", "))
}

// sharers are those whom the command names, or else the living of the party. A player must have one to split.
func (d *deal) sharers() (sharers []*table.Combatant, err error) {
	if !d.IsGM() && len(roster.Controlled(d.Context)) == 0 {
		return nil, refusal.Newf("Only the GM, or someone with a character here, can split the stash.")
	}
	for _, query := range names.Split(d.Text(amongOption)) {
		who, err := business.Find(d.act, query)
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
	return slices.DeleteFunc(d.Scene.Party(), func(who *table.Combatant) bool { return sheet.Of(who).Condition == sheet.Dead }), nil
}
