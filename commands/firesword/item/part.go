package item

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/affair"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/storage"
)

var (
	toOption    = &commands.Option{Name: "to", Description: "Who gets it, or stash", Required: true, Suggest: scene.Suggest(takers)}
	priceOption = &commands.Option{Name: "price", Description: "GM: what each fetches, if not its value", Type: commands.Number, Max: sheet.MaxSilver}
)

var giveCommand = &commands.Command{
	Name: "item give", Description: "Hand an item to someone, for whom it then works", Example: "/item give item:ring of power to:Priscus",
	Options: []*commands.Option{itemOption, toOption, countOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: onItem(runGive),
}

var sellCommand = &commands.Command{
	Name: "item sell", Description: "Sell an item for its value", Example: "/item sell item:woad count:2",
	Options: []*commands.Option{itemOption, countOption, priceOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: onItem(runSell),
}

var dropCommand = &commands.Command{
	Name: "item drop", Description: "Throw an item away", Example: "/item drop item:lipstick",
	Options: []*commands.Option{itemOption, countOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: onItem(runDrop),
}

func runGive(h holder, at int) (commands.Reply, error) {
	parcel, err := rewards.Part(h.sheet, at, h.c.Number(countOption, 1))
	if loot.MeansStash(h.c, h.c.Text(toOption)) {
		return h.dealt(cmp.Or(err, h.stash(parcel)))
	}
	taker, unknown := h.scene.Find(h.c.Text(toOption))
	if taker == h.who {
		err = refusal.Newf("%s already has it.", taker.Name)
	}
	if err = cmp.Or(unknown, err); err != nil {
		return commands.Reply{}, err
	}
	h.rite.Announce("%s gives %s to %s", h.who.Name, parcel.Label(), taker.Name)
	return h.dealt(parcel.HandTo(h.rite, taker))
}

func runSell(h holder, at int) (commands.Reply, error) {
	if h.c.Has(priceOption) && !h.c.IsGM() {
		return commands.Reply{}, refusal.Newf("Only a GM names a price. Leave it out to sell for the item's value.")
	}
	var price *int
	if h.c.Has(priceOption) {
		price = new(h.c.Number(priceOption, 0))
	}
	return h.dealt(rewards.Sell(h.rite, h.who, at, h.c.Number(countOption, 1), price))
}

func runDrop(h holder, at int) (commands.Reply, error) {
	parcel, err := rewards.Part(h.sheet, at, h.c.Number(countOption, 1))
	h.rite.Announce("%s drops %s", h.who.Name, parcel.Label())
	return h.dealt(err)
}

// dealt is done for a change of owner. As with silver, a borrower may make none, and no player can undo one.
func (h holder) dealt(err error) (commands.Reply, error) {
	if h.who.Character != nil {
		err = cmp.Or(affair.Owned(h.c, h.who), err)
	}
	h.c.Marks |= storage.Final
	return h.done(err)
}
