package item

import (
	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/storage"
)

var (
	toOption    = &commands.Option{Name: "to", Description: "Who gets it, or stash", Required: true, Suggest: scene.Suggest(takers)}
	priceOption = &commands.Option{
		Name: "price", Description: "GM: what each fetches, if not its value", Type: commands.Number, Max: sheet.MaxSilver,
	}
)

var giveCommand = &commands.Command{
	Name: "item give", Description: "Hand an item to someone, for whom it then works", Example: "/item give item:ring of power to:Priscus",
	Options: []*commands.Option{itemOption, toOption, countOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: dealing(runGive),
}

var sellCommand = &commands.Command{
	Name: "item sell", Description: "Sell an item for its value", Example: "/item sell item:woad count:2",
	Options: []*commands.Option{itemOption, countOption, priceOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: dealing(runSell),
}

var dropCommand = &commands.Command{
	Name: "item drop", Description: "Throw an item away", Example: "/item drop item:lipstick",
	Options: []*commands.Option{itemOption, countOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: dealing(runDrop),
}

// dealing makes the handler of a change of owner. As with silver, a borrower may make none, and no player can undo one.
func dealing(run func(*act) error) commands.Handler {
	return scene.Acting(func(a *act) (commands.Reply, error) {
		if err := business.Owned(a); err != nil {
			return commands.Reply{}, err
		}
		if err := run(a); err != nil {
			return commands.Reply{}, err
		}
		a.Marks |= storage.Final
		return report(a), nil
	})
}

// part takes the items that the command means off the sheet.
func part(a *act) (rewards.Parcel, error) {
	at, err := findItem(a)
	if err != nil {
		return rewards.Parcel{}, err
	}
	return rewards.Part(a.Sheet, at, a.Number(countOption, 1))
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
	return rewards.Sell(a.Rite, a.Who, at, a.Number(countOption, 1), price)
}

func runDrop(a *act) error {
	parcel, err := part(a)
	a.Announce("%s drops %s", a.Who.Name, parcel.Label())
	return err
}
