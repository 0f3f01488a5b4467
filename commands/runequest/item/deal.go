package item

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/trade"
	"lawspeaker/commands/runequest/internal/stash"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/market"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
	"lawspeaker/storage"
)

var (
	takerOption = option.Required(option.Suggested("to", "Who gets it, or stash",
		scene.Suggest(func(s *scene.Scene) []string { return append([]string{loot.StashWord}, s.Known()...) })))
	stashedOption = option.Required(option.Suggested(relicOption.Name, "A magic item in the stash",
		commands.Among(func(c *commands.Context) []string { return stash.Hoard.Get(c.Tx, records.Only).Names() })))
	priceOption = option.Number("price", "GM: what it fetches, if not its value", 0, wealth.MaxCoins)
)

var giveCommand = &commands.Command{
	Name: "item give", Description: "Hand an item to someone", Example: "/item give item:Dead Crystal to:Ysolde",
	Options: []*commands.Option{relicOption, takerOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Plays,
	Run: changingHands(trade.GiveName, give),
}

var takeCommand = &commands.Command{
	Name: "item take", Description: "Take a magic item from the party's stash, in everyone's sight",
	Example: "/item take item:Dead Crystal",
	Options: []*commands.Option{stashedOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Plays,
	Run: changingHands(trade.TakeName, take),
}

var sellCommand = &commands.Command{
	Name: "item sell", Description: "Sell an item for its value", Example: "/item sell item:Dead Crystal",
	Options: []*commands.Option{relicOption, priceOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Plays,
	Run: changingHands(trade.SellName, sell),
}

var dropCommand = &commands.Command{
	Name: "item drop", Description: "Throw an item away", Example: "/item drop item:Dead Crystal",
	Options: []*commands.Option{relicOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Plays,
	Run: changingHands(trade.DropName, drop),
}

// changingHands makes the handler of what a borrower may not do. Its twin under /purse takes whatever is not magic.
func changingHands(twin string, run func(*act) error) commands.Handler {
	return stash.Game.OrPlain(twin, worship.Performing(func(a *act) error {
		if err := roster.MayPart(a.Context, a.Who.Character); err != nil {
			return err
		}
		return run(a)
	}))
}

// part takes the relic that the command means off the sheet, with any others on the same weapon or armor, which it may name instead.
func part(a *act) ([]sheet.Relic, error) {
	objectOf := func(relic sheet.Relic) string { return relics.ObjectOf(a.Sheet, relic) }
	known := slices.Concat(a.Sheet.RelicNames(), prose.Given(prose.Each(a.Sheet.Relics, objectOf)...))
	name, err := names.Match("item of "+a.Who.Name+"'s", a.Text(relicOption), names.Distinct(known))
	if err != nil {
		return nil, err
	}
	held := table.First(a.Sheet.Relics, func(relic sheet.Relic) bool { return relic.Name == name || objectOf(relic) == name })
	return relics.PartWith(a.Rite, *held)
}

func listed(parted []sheet.Relic) string {
	return prose.And(prose.Each(parted, func(relic sheet.Relic) string { return relic.Name }))
}

func give(a *act) error {
	parted, err := part(a)
	if err != nil {
		return err
	}
	if loot.MeansStash(a.Context, a.Text(takerOption)) {
		a.Conclude("%s puts %s in the stash.", a.Who.Name, listed(parted))
		return inHoard(a, func(hoard *relics.Hoard) error { return hoard.Put(parted...) })
	}
	taker, err := a.Scene.Find(a.Text(takerOption))
	if err != nil {
		return err
	}
	if taker == a.Who {
		return refusal.Newf("%s already has it.", taker.Name)
	}
	a.Conclude("%s gives %s to %s.", a.Who.Name, listed(parted), taker.Name)
	relics.ReferHandling(a.Rite, parted)
	return relics.Hand(a.Sheet, taker, parted...)
}

func take(a *act) error {
	return inHoard(a, func(hoard *relics.Hoard) error {
		parted, err := hoard.Take(a.Text(stashedOption))
		if err != nil {
			return err
		}
		a.Conclude("%s takes %s from the stash.", a.Who.Name, listed(parted))
		relics.ReferHandling(a.Rite, parted)
		return relics.Receive(a.Who, parted...)
	})
}

func inHoard(a *act, change func(*relics.Hoard) error) error {
	hoard := stash.Hoard.Get(a.Tx, records.Only)
	if err := change(hoard); err != nil {
		return err
	}
	stash.Hoard.Save(a.Tx, records.Only, hoard)
	return nil
}

func sell(a *act) error {
	parted, err := part(a)
	if err := cmp.Or(a.Reserve(priceOption), err); err != nil {
		return err
	}
	worth := 0
	for _, relic := range parted {
		worth += relics.Worth(a.Homebrew, relic)
	}
	price := a.Number(priceOption, worth)
	if price == 0 && !a.Has(priceOption) {
		return refusal.Newf("%s has no market price. The GM can name one, with price.", listed(parted))
	}
	a.Marks |= storage.Final
	a.Conclude("%s sells %s for %s.", a.Who.Name, listed(parted), sheet.Lunars.Words(price))
	return market.Rules.PurseOf(a.Who).Change(&a.Account, price)
}

func drop(a *act) error {
	parted, err := part(a)
	a.Conclude("%s is rid of %s.", a.Who.Name, listed(parted))
	return err
}
