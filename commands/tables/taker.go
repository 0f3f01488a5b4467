package tables

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A taker is someone who can be given a prize, or a stand-in for the stash.
type taker struct {
	*table.Combatant
	isStash bool
}

func theStash(s *scene.Scene) taker {
	standIn := s.Blank()
	standIn.Name, standIn.Side = "the stash", table.Party
	return taker{Combatant: standIn, isStash: true}
}

func findTaker(c *commands.Context, s *scene.Scene) (taker, error) {
	if loot.MeansStash(c, c.Text(takerOption)) {
		return theStash(s), nil
	}
	who, err := s.Find(c.Text(takerOption))
	return taker{Combatant: who}, err
}

// receive hands over a prize. For the stash it is made up on a blank sheet, as it would be for anyone.
func (t taker) receive(c *commands.Context, s *scene.Scene, prize table.Prize) (account table.Account, err error) {
	switch {
	case !t.isStash:
		return loot.Give(c, s.Fight, t.Combatant, &prize)
	case c.Stash() == nil:
		return nil, refusal.Newf("%s has no party stash. Name a character.", c.Game.Title())
	case prize.Item == "" && prize.Value == 0 && prize.Seems == nil:
		return nil, refusal.Newf("\"%s\" is nothing that the stash could hold. Name a character.", prize.Name)
	}
	keeper := s.Blank()
	if _, err := loot.Give(c, s.Fight, keeper, &prize); err != nil {
		return nil, err
	}
	account.Announce("Into the stash: %s", prize.Shown().Label())
	return account, c.Stash().Stow(c.Tx, keeper.Sheet())
}

// takeBack removes up to limit things that have this look, and counts them.
func (t taker) takeBack(c *commands.Context, look table.Look, limit int) int {
	switch {
	case !t.isStash:
		return table.RewardsOf(c.Game).TakeBack(t.Sheet(), look, limit)
	case c.Stash() == nil:
		return 0
	default:
		return c.Stash().TakeBack(c.Tx, look, limit)
	}
}
