package item

import (
	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/stash"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/rewards"
)

var stashedOption = &commands.Option{
	Name: itemOption.Name, Description: "A magic item in the stash", Required: true,
	Suggest: commands.Among(func(c *commands.Context) []string { return stash.MagicItems(c.Tx).Names() }),
}

var takeCommand = &commands.Command{
	Name: "item take", Description: "Take a magic item from the party's stash, in everyone's sight", Example: "/item take item:lucky charm",
	Options: []*commands.Option{stashedOption, countOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: holding(runTake),
}

func (h holder) stash(parcel rewards.Parcel) error {
	hoard := stash.Hoard.Get(h.c.Tx, records.Only)
	err := hoard.Put(parcel)
	stash.Hoard.Save(h.c.Tx, records.Only, hoard)
	h.rite.Announce("%s puts %s in the stash", h.who.Name, parcel.Label())
	return err
}

func runTake(h holder) (commands.Reply, error) {
	hoard := stash.Hoard.Get(h.c.Tx, records.Only)
	parcel, err := hoard.Take(h.c.Text(stashedOption), h.c.Number(countOption, 1))
	if err != nil {
		return commands.Reply{}, err
	}
	stash.Hoard.Save(h.c.Tx, records.Only, hoard)
	h.rite.Announce("%s takes %s from the stash", h.who.Name, parcel.Label())
	return h.dealt(parcel.HandTo(h.rite, h.who))
}

func takers(s *scene.Scene) []string { return append([]string{loot.StashWord}, s.Known()...) }
