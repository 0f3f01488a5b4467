package wealth

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// StashName is what the party's purse is called in a sentence.
const StashName = "the stash"

// A Stash is what the party holds in common.
type Stash struct {
	Coins int   `json:"silver"`
	Goods Goods `json:"belongings,omitempty"`
}

func (s *Stash) Check() error {
	return cmp.Or(checkFigure("silver", s.Coins, MaxCoins), s.Goods.Check())
}

func (s *Stash) Purse(coin Coin) Purse {
	return Purse{Name: StashName, Coin: coin, Coins: &s.Coins, Goods: &s.Goods}
}

func (s *Stash) Assets(coin Coin) table.Assets {
	held := table.Assets{}
	s.Purse(coin).CountInto(held)
	return held
}

// A Purse is where money and belongings lie: with a character, or in the stash.
type Purse struct {
	Name  string
	Coin  Coin
	Coins *int
	Goods *Goods
	// Who is nil for the stash.
	Who *table.Combatant
	// Now tells which of the spells on a weapon are over, when it is taken up.
	Now table.GameTime
	// Changed, if set, hears of each change in the money. Spent tells a purchase or a fee from money that is passed on.
	Changed func(by int, spent bool)
}

func (p Purse) CountInto(held table.Assets) {
	held.Add(p.Coin.Category(), "", *p.Coins)
	p.Goods.CountInto(held)
}

// Collect takes another purse's money and belongings, as far as there is room.
func (p Purse) Collect(from Purse) {
	moved := min(*from.Coins, MaxCoins-*p.Coins)
	*from.Coins -= moved
	*p.Coins += moved
	*from.Goods = slices.DeleteFunc(*from.Goods, func(good Good) bool {
		good.InUse, good.Spells = false, OutOfEpisode(good.Spells)
		return p.Goods.Add(good) == nil
	})
}

// OutOfEpisode keeps the spells that outlast an episode. What lies in the stash is in none.
func OutOfEpisode(spells table.Effects) table.Effects {
	return table.Filter(spells, func(spell table.Effect) bool { return !spell.Until.Episode && !spell.LastsRounds() })
}

func (p Purse) Afford(cost int) error {
	if cost > *p.Coins {
		return refusal.Newf("That takes %s, and %s has %s.", p.Coin.Words(cost), p.Name, p.Coin.Words(*p.Coins))
	}
	return nil
}

// Change adds money or takes it, and tells the new balance. Every payment goes through it.
func (p Purse) Change(account *table.Account, by int) error { return p.change(account, by, by < 0) }

func (p Purse) change(account *table.Account, by int, spent bool) error {
	if err := p.Afford(-by); err != nil {
		return err
	}
	if *p.Coins+by > MaxCoins {
		return refusal.Newf("That is more than %s can hold, which is %s.", p.Name, p.Coin.Words(MaxCoins))
	}
	if by == 0 {
		return nil
	}
	*p.Coins += by
	if p.Changed != nil {
		p.Changed(by, spent)
	}
	account.Figured(p.Who, "", fmt.Sprintf("Now %s has %s.", p.Name, p.Coin.Words(*p.Coins)))
	return nil
}

func (p Purse) DistinctFrom(other Purse) error {
	if p.Goods == other.Goods {
		return refusal.Newf("That is already with %s. Name someone else, or the stash.", p.Name)
	}
	return nil
}

func (p Purse) Pay(account *table.Account, to Purse, amount int) error {
	if err := p.DistinctFrom(to); err != nil {
		return err
	}
	if err := p.change(account, -amount, false); err != nil {
		return err
	}
	return to.Change(account, amount)
}

// Split shares an amount evenly. What does not divide stays where it is.
func (p Purse) Split(account *table.Account, amount int, among []Purse) (each int, err error) {
	if len(among) == 0 {
		return 0, refusal.Newf("There is nobody to share it among.")
	}
	each = amount / len(among)
	if each == 0 {
		return 0, refusal.Newf("%s cannot be split %d ways.", p.Coin.Words(amount), len(among))
	}
	if err := p.Afford(amount); err != nil {
		return 0, err
	}
	if err := p.Change(account, -each*len(among)); err != nil {
		return 0, err
	}
	for _, sharer := range among {
		if err := sharer.Change(account, each); err != nil {
			return 0, err
		}
	}
	return each, nil
}
