package tables

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/item"
	"lawspeaker/commands/purse"
	"lawspeaker/commands/records"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// keeper is a blank sheet on which prizes are made up, on their way to the stash.
func keeper(s *scene.Scene) *table.Combatant {
	who := s.Blank()
	who.Name, who.Side = economy.StashName, table.Party
	return who
}

// stow moves what the keeper has just been given into the stash.
func stow(c *commands.Context, who *table.Combatant, prize table.Prize) (account table.Account, err error) {
	if _, err := commands.RulesOf[firesword.Game](c); err != nil {
		return nil, refusal.Newf("%s has no party stash. Name a character.", c.Game.Title())
	}
	s, stash, hoard := sheet.Of(who), purse.Stashes.Get(c.Tx, records.Only), item.Stashed.Get(c.Tx, records.Only)
	if len(s.Items)+len(s.Goods) == 0 {
		return nil, refusal.Newf("%s is nothing that the stash could hold. Name a character.", prize.Name)
	}
	for len(s.Items) > 0 {
		parcel, short := rewards.Part(s, 0, max(1, s.Items[0].Count))
		err = cmp.Or(err, short, hoard.Put(parcel))
	}
	for _, good := range s.Goods {
		err = cmp.Or(err, stash.Goods.Add(good))
	}
	s.Goods = nil
	purse.Stashes.Save(c.Tx, records.Only, stash)
	item.Stashed.Save(c.Tx, records.Only, hoard)
	account.Announce("Into the stash: %s", prize.Label())
	return account, err
}
