package tables

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/item"
	"lawspeaker/commands/firesword/purse"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// stow puts a prize in the stash. It is made up on a blank sheet, as it would be for anyone.
func stow(c *commands.Context, here *scene.Scene, prize table.Prize) (account table.Account, err error) {
	_, err = commands.RulesOf[firesword.Game](c)
	switch {
	case err != nil:
		return nil, refusal.Newf("%s has no party stash. Name a character.", c.Game.Title())
	case prize.Item == "" && prize.Value == 0 && prize.Seems == nil:
		return nil, refusal.Newf("\"%s\" is nothing that the stash could hold. Name a character.", prize.Name)
	}
	keeper := here.Blank()
	_, err = loot.Give(c, here.Fight, keeper, &prize)
	s, stash, hoard := sheet.Of(keeper), purse.Stashes.Get(c.Tx, records.Only), item.Stashed.Get(c.Tx, records.Only)
	for len(s.Items) > 0 {
		parcel, short := rewards.Part(s, 0, max(1, s.Items[0].Count))
		err = cmp.Or(err, short, hoard.Put(parcel))
	}
	for _, good := range s.Goods {
		err = cmp.Or(err, stash.Goods.Add(good))
	}
	purse.Stashes.Save(c.Tx, records.Only, stash)
	item.Stashed.Save(c.Tx, records.Only, hoard)
	account.Announce("Into the stash: %s", prize.Shown().Label())
	return account, err
}

func (i *identification) inStash() error {
	keeper, hasStash := i.c.Game.NewSheet().(*sheet.Sheet)
	if !hasStash {
		return nil
	}
	stash := purse.Stashes.Get(i.c.Tx, records.Only)
	keeper.Goods = stash.Goods
	prize, err := i.takeFrom(keeper)
	if prize.Count == 0 {
		return err
	}
	stash.Goods = keeper.Goods
	purse.Stashes.Save(i.c.Tx, records.Only, stash)
	stowed, err := stow(i.c, i.scene, prize)
	i.account.Add(i.tell(prize, stowed))
	return err
}
