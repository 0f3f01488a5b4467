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
	Access:  commands.Players, Mode: commands.Plays, Run: dealing(runTake),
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
