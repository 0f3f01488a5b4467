package item

import (
	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/stash"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/trade"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var (
	toOption    = option.Required(option.Suggested("to", "Who gets it, or stash", scene.Suggest(takers)))
	priceOption = option.Number("price", "GM: what each fetches, if not its value", 0, sheet.MaxSilver)
)

var giveCommand = &commands.Command{
	Name: "item give", Description: "Hand an item to someone, for whom it then works", Example: "/item give item:ring of power to:Priscus",
	Options: []*commands.Option{itemOption, toOption, countOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: stash.Game.OrPlain(trade.GiveName, changingHands(runGive)),
}

var sellCommand = &commands.Command{
	Name: "item sell", Description: "Sell an item for its value", Example: "/item sell item:woad count:2",
	Options: []*commands.Option{itemOption, countOption, priceOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: stash.Game.OrPlain(trade.SellName, changingHands(runSell)),
}

var dropCommand = &commands.Command{
	Name: "item drop", Description: "Throw an item away", Example: "/item drop item:lipstick",
	Options: []*commands.Option{itemOption, countOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: stash.Game.OrPlain(trade.DropName, changingHands(runDrop)),
}

// changingHands makes the handler of a change of owner. As with silver, a borrower may make none, and no player can undo one.
func changingHands(run func(*act) error) commands.Handler {
	return scene.Acting(func(a *act) (commands.Reply, error) {
		if err := dealing.Owned(a); err != nil {
			return commands.Reply{}, err
		}
		borne := len(a.Sheet.Effects)
		if err := run(a); err != nil {
			return commands.Reply{}, err
		}
		if len(a.Sheet.Effects) < borne {
			// Others may have shared a spell that has gone with the item.
			a.Add(casting.Cover(a.Fight))
		}
		a.Marks |= storage.Final
		return report(a), nil
	})
}

// part takes the items that the command means off the sheet.
func part(a *act) (rewards.Parcel, error) {
	rewards.Reclaim(a.Sheet, a.Text(itemOption))
	at, err := findItem(a)
	if err != nil {
		return rewards.Parcel{}, err
	}
	recall(a, at)
	return rewards.Part(a.Sheet, at, a.Number(countOption, 1))
}

func recall(a *act, at int) {
	if body := rewards.Recall(a.Rite, a.Who, a.Sheet.Items[at]); body != nil {
		a.Scene.Dismiss(body)
	}
}

func runGive(a *act) error {
	parcel, err := part(a)
	if err != nil {
		return err
	}
	if loot.MeansStash(a.Context, a.Text(toOption)) {
		return putInStash(a, parcel)
	}
	taker, err := a.Scene.Find(a.Text(toOption))
	if err != nil {
		return err
	}
	if taker == a.Who {
		return refusal.Newf("%s already has it.", taker.Name)
	}
	a.Announce("%s gives %s to %s", a.Who.Name, parcel.Label(), taker.Name)
	return parcel.HandTo(a.Rite, taker)
}

func runSell(a *act) error {
	rewards.Reclaim(a.Sheet, a.Text(itemOption))
	at, err := findItem(a)
	if err != nil {
		return err
	}
	var price *int
	if a.Has(priceOption) {
		if !a.IsGM() {
			return refusal.Newf("Only a GM names a price. Leave it out to sell for the item's value.")
		}
		price = new(a.Number(priceOption, 0))
	}
	recall(a, at)
	return rewards.Sell(a.Rite, a.Who, at, a.Number(countOption, 1), price)
}

func runDrop(a *act) error {
	parcel, err := part(a)
	a.Announce("%s drops %s", a.Who.Name, parcel.Label())
	return err
}

var stashedOption = option.Required(option.Suggested(itemOption.Name, "A magic item in the stash",
	commands.Among(func(c *commands.Context) []string { return stash.MagicItems(c.Tx).Names() })))

var takeCommand = &commands.Command{
	Name: "item take", Description: "Take a magic item from the party's stash, in everyone's sight", Example: "/item take item:lucky charm",
	Options: []*commands.Option{stashedOption, countOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: stash.Game.OrPlain(trade.TakeName, changingHands(runTake)),
}

func putInStash(a *act, parcel rewards.Parcel) error {
	hoard := stash.Hoard.Get(a.Tx, records.Only)
	err := hoard.Put(parcel)
	stash.Hoard.Save(a.Tx, records.Only, hoard)
	a.Announce("%s puts %s in the stash", a.Who.Name, parcel.Label())
	return err
}

func runTake(a *act) error {
	hoard := stash.Hoard.Get(a.Tx, records.Only)
	parcel, err := hoard.Take(a.Text(stashedOption), a.Number(countOption, 1))
	if err != nil {
		return err
	}
	stash.Hoard.Save(a.Tx, records.Only, hoard)
	a.Announce("%s takes %s from the stash", a.Who.Name, parcel.Label())
	return parcel.HandTo(a.Rite, a.Who)
}

func takers(s *scene.Scene) []string { return append([]string{loot.StashWord}, s.Known()...) }

var (
	kindOption   = option.Shelved(itemOption.Name, "Which item of the book or the campaign", rewards.Items)
	ofOption     = &commands.Option{Name: "of", Description: "Its skill, spell or deity, if it leaves that open", Max: 40}
	amountOption = option.Number("amount", "Its checks, bonus or Power, instead of rolling", 1, 100)
	copiesOption = option.Number(countOption.Name, "How many, if not one", 1, 20)
)

var grantCommand = &commands.Command{
	Name: "item grant", Description: "Give a character an item by name, with no table",
	Example: "/item grant item:scroll character:Priscus of:Ride amount:2",
	Options: []*commands.Option{kindOption, scene.ActorOption, copiesOption, ofOption, amountOption, loot.SeemsOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: scene.Acting(runGrant),
}

func runGrant(a *act) (commands.Reply, error) {
	kind, err := rewards.Items.Match(a.Homebrew, "item", a.Text(kindOption))
	if err != nil {
		return commands.Reply{}, err
	}
	row := table.RandomRow{Name: kind.Name, Subject: a.Text(ofOption), Amount: a.Number(amountOption, 0)}
	prize := rewards.Settle(a.Homebrew, table.Pick{RandomRow: row, Count: a.Number(copiesOption, 1)}, a.Dice)
	if err := loot.Disguise(a.Context, &prize); err != nil {
		return commands.Reply{}, err
	}
	account, err := loot.Give(a.Context, a.Fight, a.Who, &prize)
	if err != nil {
		return commands.Reply{}, err
	}
	shown := prize.Shown()
	account.Say("%s", prose.Dotted(markup.Clean(shown.Summary), shown.Dice))
	reply := loot.Granted(a.Context, a.Scene, a.Who, account)
	if prize.Seems != nil {
		a.KeepArgsPrivate()
	}
	reply.Data = dataOf(a)
	return reply, nil
}
