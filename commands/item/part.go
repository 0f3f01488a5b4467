package item

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
)

var (
	toOption    = &commands.Option{Name: "to", Description: "Who gets it", Required: true, Suggest: targetOption.Suggest}
	priceOption = &commands.Option{Name: "price", Description: "GM: what each fetches, if not its value", Type: commands.Number, Min: 1, Max: sheet.MaxSilver}
)

var giveCommand = &commands.Command{
	Name: "item give", Description: "Hand an item to someone, for whom it then works", Example: "/item give item:ring of power to:Priscus",
	Options: []*commands.Option{Option, toOption, countOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: onItem(runGive),
}

var sellCommand = &commands.Command{
	Name: "item sell", Description: "Sell an item for its value", Example: "/item sell item:woad count:2",
	Options: []*commands.Option{Option, countOption, priceOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: onItem(runSell),
}

var dropCommand = &commands.Command{
	Name: "item drop", Description: "Throw an item away", Example: "/item drop item:lipstick",
	Options: []*commands.Option{Option, countOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: onItem(runDrop),
}

func runGive(h holder, at int) (commands.Reply, error) {
	taker, err := h.scene.Find(h.c.Text(toOption))
	if taker == h.who {
		err = refusal.Newf("%s already has it.", taker.Name)
	}
	parcel, short := rewards.Part(h.sheet, at, h.c.Number(countOption, 1))
	if err = cmp.Or(err, short); err != nil {
		return commands.Reply{}, err
	}
	h.rite.Announce("%s gives %s to %s", h.who.Name, parcel.Label(), taker.Name)
	return h.done(parcel.HandTo(h.rite, taker))
}

func runSell(h holder, at int) (commands.Reply, error) {
	if h.c.Has(priceOption) && !h.c.IsGM() {
		return commands.Reply{}, refusal.Newf("Only a GM names a price. Leave it out to sell for the item's value.")
	}
	return h.done(rewards.Sell(h.rite, h.who, at, h.c.Number(countOption, 1), h.c.Number(priceOption, 0)))
}

func runDrop(h holder, at int) (commands.Reply, error) {
	parcel, err := rewards.Part(h.sheet, at, h.c.Number(countOption, 1))
	h.rite.Announce("%s drops %s", h.who.Name, parcel.Label())
	return h.done(err)
}
