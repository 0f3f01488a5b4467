package trade

import (
	"cmp"
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
)

// The commands that have twins under /item.
const (
	GiveName = "purse give"
	TakeName = "purse take"
	SellName = "purse sell"
	DropName = "purse drop"
)

const (
	payName   = "purse pay"
	equipName = "purse equip"
)

var (
	amountOption   = option.Required(AmountOption("How much"))
	payeeOption    = option.Suggested("to", "A character, or stash. Leave it out to spend the money on anything else", suggestPurse)
	receiverOption = option.Required(option.Suggested("to", "A character, or stash", suggestPurse))
	// itemOption reads any option of that name.
	itemOption = &commands.Option{Name: "item", Internal: true}
	awayOption = option.Flag("away", "Put it away instead, among your belongings")

	grantedOption = option.Number("amount", "Money to give or, below 0, to take", -wealth.MaxCoins, wealth.MaxCoins)
	granteeOption = option.Suggested(roster.Option.Name, "A character, or stash", suggestPurse)
	newItemOption = &commands.Option{Name: itemOption.Name, Description: "A weapon, armor or any plain belonging to give"}
	valueOption   = option.Number("value", "What each of those sells for", 0, wealth.MaxCoins)
)

func (g Game[S]) ownedOption() *commands.Option {
	return option.Required(option.Suggested(itemOption.Name, "One of your weapons, pieces of armor or belongings",
		dealing.FromSheet(func(s S) []string { return g.Possessions(s).Names() })))
}

func (g Game[S]) payCommand() *commands.Command {
	return &commands.Command{
		Name: payName, Description: "Pay another character or the party's stash, or spend money", Example: "/purse pay amount:10 to:stash",
		Options: []*commands.Option{amountOption, payeeOption, forOption, roster.Option},
		Access:  commands.Players, Mode: commands.Edits, Run: g.OfOwned((*Deal[S]).pay),
	}
}

func (g Game[S]) giveCommand() *commands.Command {
	return &commands.Command{
		Name: GiveName, Description: "Hand a weapon, armor or a belonging to another character, or put it in the stash",
		Example: "/purse give item:ruby to:stash",
		Options: []*commands.Option{g.ownedOption(), receiverOption, CountOption, roster.Option},
		Access:  commands.Players, Mode: commands.Edits, Run: g.OfOwned(orMagic("item give", (*Deal[S]).give)),
	}
}

func (g Game[S]) grantCommand() *commands.Command {
	return &commands.Command{
		Name: "purse grant", Description: "Give money or a belonging to a character or the stash, or take money away",
		Example: "/purse grant amount:500 character:stash",
		Options: []*commands.Option{grantedOption, granteeOption, newItemOption, CountOption, valueOption, forOption},
		Access:  commands.GMs, Mode: commands.Edits, Run: dealing.OfAll(g.Dealing((*Deal[S]).grant)),
	}
}

func (g Game[S]) dropCommand() *commands.Command {
	return &commands.Command{
		Name: DropName, Description: "Use up, lose or throw away a belonging", Example: "/purse drop item:torch",
		Options: []*commands.Option{g.ownedOption(), CountOption, roster.Option},
		Access:  commands.Players, Mode: commands.Edits, Run: g.OfOwned(orMagic("item drop", (*Deal[S]).drop)),
	}
}

func (g Game[S]) equipCommand() *commands.Command {
	return &commands.Command{
		Name: equipName, Description: "Take up a weapon or put on armor that you own, or put it away",
		Example: "/purse equip item:dagger away:true", Options: []*commands.Option{g.ownedOption(), awayOption, roster.Option},
		Access: commands.Players, Mode: commands.Edits, Run: g.OfOwned((*Deal[S]).equip),
	}
}

func (d *Deal[S]) pay() (commands.Reply, error) {
	amount := d.Number(amountOption, 0)
	if !d.Has(payeeOption) {
		return d.Close(d.Own().Change(&d.Account, -amount), "%s spends %s.", d.Who.Name, d.coins(amount))
	}
	payee, err := d.purse(d.Text(payeeOption))
	if err != nil {
		return commands.Reply{}, refusal.Newf("%v To pay someone who has no sheet, leave out to.", err)
	}
	return d.Close(d.Own().Pay(&d.Account, payee, amount), "%s pays %s %s.", d.Who.Name, payee.Name, d.coins(amount))
}

func (d *Deal[S]) give() (commands.Reply, error) {
	receiver, err := d.purse(d.Text(receiverOption))
	if err != nil {
		return commands.Reply{}, err
	}
	var use table.Account
	good, err := d.game.Hand(&use, d.Own(), receiver, d.Text(itemOption), d.Number(CountOption, 1))
	news := fmt.Sprintf("%s gives %s to %s.", d.Who.Name, good.Label(), receiver.Name)
	d.Add(append(table.Account{{Who: receiver.Who, Text: news, Outcome: true}}, use...))
	return d.Close(err, "")
}

func (d *Deal[S]) drop() (commands.Reply, error) {
	good, err := d.game.Take(d.Own(), d.Text(itemOption), d.Number(CountOption, 1))
	return d.Close(err, "%s parts with %s.", d.Who.Name, good.Label())
}

func (d *Deal[S]) equip() (commands.Reply, error) {
	held, away := d.game.Possessions(d.Sheet), d.Flag(awayOption, false)
	good, err := names.Pick("belonging", d.Text(itemOption), held, held.Names())
	switch {
	case err != nil:
		return commands.Reply{}, err
	case good.InUse != away:
		return commands.Reply{}, refusal.Newf("%s is %s already.", good.Name, cmp.Or(prose.If(away, "put away"), "in use"))
	case d.game.equips(d.Context, good) == "":
		return commands.Reply{}, refusal.Newf("%s is no weapon or armor.", good.Name)
	}
	good, err = d.game.Take(d.Own(), good.Name, 1)
	if err != nil {
		return commands.Reply{}, err
	}
	if away {
		return d.Close(d.Own().Goods.Add(good), "%s puts away %s.", d.Who.Name, good.Name)
	}
	good.Equips = d.game.equips(d.Context, good)
	return d.Close(d.game.Equip(&d.Account, d.Own(), good), "%s takes up %s.", d.Who.Name, good.Name)
}

// equips falls back on the shop's word for a belonging that does not say, as the first release's do not.
func (g Game[S]) equips(c *commands.Context, good wealth.Good) string {
	if good.Equips != "" {
		return good.Equips
	}
	if ware := g.Shop(c.Homebrew).Named(good.Name); ware != nil {
		return ware.Equips
	}
	return ""
}

func (d *Deal[S]) grant() (commands.Reply, error) {
	amount := d.Number(grantedOption, 0)
	if amount == 0 && !d.Has(newItemOption) {
		return commands.Reply{}, refusal.Newf("Say what to give, as in /purse grant amount:500 or /purse grant item:Ruby value:200.")
	}
	grantee, err := d.grantee()
	if err != nil {
		return commands.Reply{}, err
	}
	if d.Has(newItemOption) {
		good := wealth.Good{Name: d.Text(newItemOption), Count: d.Number(CountOption, 1)}
		if ware := d.game.shop(d.Context).Named(good.Name); ware != nil && ware.Equips != "" {
			good = d.game.Bought(*ware, good.Count)
		}
		good.Value = d.Number(valueOption, good.Value)
		d.Announce("To %s: %s.", grantee.Name, d.game.Coin.Describe(good))
		if err := d.game.Receive(&d.Account, grantee, good); err != nil {
			return commands.Reply{}, err
		}
	}
	if amount > 0 {
		d.Announce("To %s: %s.", grantee.Name, d.coins(amount))
	} else if amount < 0 {
		d.Announce("From %s: %s.", grantee.Name, d.coins(-amount))
	}
	reply, err := d.Close(grantee.Change(&d.Account, amount), "")
	return d.OfferSplit(reply), err
}

// grantee returns the purse that a grant names, or else that of the GM's own character.
func (d *Deal[S]) grantee() (grantee wealth.Purse, err error) {
	if d.Has(granteeOption) {
		grantee, err = d.purse(d.Text(granteeOption))
		if err != nil || grantee.Who == nil {
			return grantee, err
		}
	}
	if err := dealing.Choose(d.Act); err != nil {
		return grantee, refusal.Newf("Say who gets it, with character: a name, or stash.")
	}
	return d.Own(), nil
}
