package magic

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

var (
	prayersOption   = &commands.Option{Name: "points", Description: "How much Prayer it holds", Type: commands.Number, Min: 1, Max: 3}
	intensityOption = &commands.Option{Name: "intensity", Description: "Of the Aid: 3 magic points each", Type: commands.Number, Min: 1, Max: 100}
	itemOption      = &commands.Option{
		Name: "item", Description: "Which item", Required: true, Suggest: suggesting(func(a *act) []string { return a.sheet.ItemNames() }),
	}
	receiverOption = personOption("to", "Give it to someone")
	discardOption  = &commands.Option{Name: "discard", Description: "Throw it away", Type: commands.Flag}
)

var stickCommand = &commands.Command{
	Name: "magic stick", Description: "Make a prayer stick: 10 silver, Enchant, Bless, Prayer", Example: "/magic stick points:2",
	Options: []*commands.Option{prayersOption, deityOption, actorOption}, Access: commands.Players, Mode: commands.Rolls, Run: acting((*act).makeStick),
}

var potionCommand = &commands.Command{
	Name: "magic potion", Description: "Brew a potion of magic points: 10 silver, Enchant, Aid", Example: "/magic potion intensity:4",
	Options: []*commands.Option{intensityOption, actorOption}, Access: commands.Players, Mode: commands.Rolls,
	Run: acting(func(a *act) (commands.Reply, error) {
		return a.tried(sorcery.Brew(a.rite, a.who, a.c.Number(intensityOption, 1)))
	}),
}

var itemCommand = &commands.Command{
	Name: "magic item", Description: "Drink a potion, or give or discard an item", Example: "/magic item item:potion",
	Options: []*commands.Option{itemOption, receiverOption, discardOption, actorOption}, Access: commands.Players, Mode: commands.Plays, Run: acting((*act).useItem),
}

func (a *act) makeStick() (commands.Reply, error) {
	deity, err := a.deity(deityOption)
	if err != nil {
		return commands.Reply{}, err
	}
	return a.tried(theism.MakeStick(a.rite, a.who, deity, a.c.Number(prayersOption, 1)))
}

func (a *act) useItem() (commands.Reply, error) {
	name, err := names.Match("item of "+a.who.Name+"'s", a.c.Text(itemOption), a.sheet.ItemNames())
	if err != nil {
		return commands.Reply{}, err
	}
	at := slices.Index(a.sheet.ItemNames(), name)
	if a.c.Flag(discardOption, false) {
		a.rite.Announce("%s discards %s.", a.who.Name, a.sheet.TakeItem(at))
		return a.done(nil)
	}
	if a.c.Marks |= storage.Final; !a.c.Has(receiverOption) {
		return a.done(sorcery.Drink(a.rite, a.who, at))
	}
	receiver, err := a.other(receiverOption)
	if err != nil {
		return commands.Reply{}, err
	}
	return a.done(a.give(at, receiver))
}

func (a *act) give(at int, receiver *table.Combatant) error {
	item := a.sheet.TakeItem(at)
	switch {
	case receiver == a.who:
		return refusal.Newf("%s already has it.", receiver.Name)
	case item.Work != nil && sheet.Of(receiver).Holds("", sheet.Champion):
		return refusal.Newf("A champion may not take what sorcery has enchanted (p. 117).")
	}
	a.rite.Announce("%s gives %s to %s.", a.who.Name, item, receiver.Name)
	return sheet.Of(receiver).AddItem(item)
}
