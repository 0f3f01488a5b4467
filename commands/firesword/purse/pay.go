package purse

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

var (
	amountOption   = option.Required(silverOption("How much silver"))
	payeeOption    = option.Suggested("to", "A character, or stash. Leave it out to spend the silver on anything else", suggestPurse)
	receiverOption = option.Required(option.Suggested("to", "A character, or stash", suggestPurse))
	ownedOption    = option.Required(option.Suggested("item", "One of your belongings",
		business.FromSheet(func(s *sheet.Sheet) []string { return s.Goods.Names() })))

	grantedOption = option.Number("amount", "Silver to give or, below 0, to take", -sheet.MaxSilver, sheet.MaxSilver)
	granteeOption = option.Suggested(roster.Option.Name, "A character, or stash", suggestPurse)
	newItemOption = &commands.Option{Name: "item", Description: "A plain belonging to give"}
	valueOption   = option.Number("value", "What each of those sells for", 0, sheet.MaxSilver)
)

var payCommand = &commands.Command{
	Name: "purse pay", Description: "Pay another character or the party's stash, or spend silver", Example: "/purse pay amount:10 to:Dalan",
	Options: []*commands.Option{amountOption, payeeOption, forOption, roster.Option},
	Access:  commands.Players, Mode: commands.Edits, Run: ofOwned(runPay),
}

var giveCommand = &commands.Command{
	Name: "purse give", Description: "Hand a belonging to another character, or put it in the stash",
	Example: "/purse give item:ruby to:stash",
	Options: []*commands.Option{ownedOption, receiverOption, countOption, roster.Option},
	Access:  commands.Players, Mode: commands.Edits, Run: ofOwned(orMagic("item give", runGive)),
}

var grantCommand = &commands.Command{
	Name: "purse grant", Description: "Give silver or a belonging to a character or the stash, or take silver away",
	Example: "/purse grant amount:500 character:stash",
	Options: []*commands.Option{grantedOption, granteeOption, newItemOption, countOption, valueOption, forOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: business.OfAll(dealing(runGrant)),
}

func runPay(d *deal) (commands.Reply, error) {
	amount := d.Number(amountOption, 0)
	if !d.Has(payeeOption) {
		return d.conclude(d.own().Change(&d.Account, -amount), "%s spends %s.", d.Who.Name, sheet.Coins(amount))
	}
	payee, err := d.purse(d.Text(payeeOption))
	if err != nil {
		return commands.Reply{}, refusal.Newf("%v To pay someone who has no sheet, leave out to.", err)
	}
	return d.conclude(d.own().Pay(&d.Account, payee, amount), "%s pays %s %s.", d.Who.Name, payee.Name, sheet.Coins(amount))
}

func runGive(d *deal) (commands.Reply, error) {
	receiver, err := d.purse(d.Text(receiverOption))
	if err != nil {
		return commands.Reply{}, err
	}
	good, err := d.own().Hand(receiver, d.Text(ownedOption), d.Number(countOption, 1))
	news := fmt.Sprintf("%s gives %s to %s.", d.Who.Name, good.Label(), receiver.Name)
	d.Add(table.Account{{Who: receiver.Who, Text: news, Outcome: true}})
	return d.conclude(err, "")
}

func runGrant(d *deal) (commands.Reply, error) {
	amount := d.Number(grantedOption, 0)
	if amount == 0 && !d.Has(newItemOption) {
		return commands.Reply{}, refusal.Newf("Say what to give, as in /purse grant amount:500 or /purse grant item:Ruby value:200.")
	}
	grantee, err := d.grantee()
	if err != nil {
		return commands.Reply{}, err
	}
	if d.Has(newItemOption) {
		good := wealth.Good{Name: d.Text(newItemOption), Count: d.Number(countOption, 1), Value: d.Number(valueOption, 0)}
		if err := grantee.Goods.Add(good); err != nil {
			return commands.Reply{}, err
		}
		d.Announce("To %s: %s.", grantee.Name, sheet.Coin.Describe(good))
	}
	if amount > 0 {
		d.Announce("To %s: %s.", grantee.Name, sheet.Coins(amount))
	} else if amount < 0 {
		d.Announce("From %s: %s.", grantee.Name, sheet.Coins(-amount))
	}
	reply, err := d.conclude(grantee.Change(&d.Account, amount), "")
	return d.offerSplit(reply), err
}
