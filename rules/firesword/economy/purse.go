package economy

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// StashName is what the party's purse is called in a sentence.
const StashName = "the stash"

// A Stash is what the party holds in common.
type Stash struct {
	Silver int         `json:"silver"`
	Goods  sheet.Goods `json:"belongings,omitempty"`
}

func (s *Stash) belongings() *sheet.Belongings {
	return &sheet.Belongings{Silver: s.Silver, Goods: s.Goods}
}

func (s *Stash) Check() error { return s.belongings().CheckPurse() }

func (s *Stash) Assets() table.Assets {
	held := table.Assets{}
	s.belongings().CountInto(held)
	return held
}

// Collect moves a sheet's silver and belongings to the stash, as far as there is room.
func (s *Stash) Collect(from table.Sheet) {
	held, fits := from.(*sheet.Sheet)
	if !fits {
		return
	}
	moved := min(held.Silver, sheet.MaxSilver-s.Silver)
	held.Silver -= moved
	s.Silver += moved
	held.Goods = slices.DeleteFunc(held.Goods, func(good sheet.Good) bool { return s.Goods.Add(good) == nil })
}

// A Purse is where silver and belongings lie: with a character, or in the stash.
type Purse struct {
	Name   string
	Silver *int
	Goods  *sheet.Goods
	// Who is nil for the stash.
	Who *table.Combatant
}

func PurseOf(who *table.Combatant) Purse {
	s := sheet.Of(who)
	return Purse{Name: who.Name, Silver: &s.Silver, Goods: &s.Goods, Who: who}
}

func (s *Stash) Purse() Purse { return Purse{Name: StashName, Silver: &s.Silver, Goods: &s.Goods} }

func (p Purse) Afford(cost int) error {
	if cost > *p.Silver {
		return refusal.Newf("That takes %s, and %s has %s.", sheet.Coins(cost), p.Name, sheet.Coins(*p.Silver))
	}
	return nil
}

// Change adds silver or takes it, and tells the new balance. Every payment of the chapter goes through it.
func (p Purse) Change(account *table.Account, by int) error {
	if err := p.Afford(-by); err != nil {
		return err
	}
	if *p.Silver+by > sheet.MaxSilver {
		return refusal.Newf("That is more than %s can hold, which is %s.", p.Name, sheet.Coins(sheet.MaxSilver))
	}
	*p.Silver += by
	if by != 0 {
		account.Figured(p.Who, "", fmt.Sprintf("Now %s has %s.", p.Name, sheet.Coins(*p.Silver)))
	}
	return nil
}

func (p Purse) distinctFrom(other Purse) error {
	if p.Silver == other.Silver {
		return refusal.Newf("That is already with %s. Name someone else, or the stash.", p.Name)
	}
	return nil
}

func (p Purse) Pay(account *table.Account, to Purse, amount int) error {
	if err := p.distinctFrom(to); err != nil {
		return err
	}
	if err := p.Change(account, -amount); err != nil {
		return err
	}
	return to.Change(account, amount)
}

// Hand moves some of a belonging to another purse, and returns them.
func (p Purse) Hand(to Purse, query string, count int) (sheet.Good, error) {
	if err := p.distinctFrom(to); err != nil {
		return sheet.Good{}, err
	}
	good, err := p.Goods.Take(query, count)
	if err != nil {
		return good, err
	}
	return good, to.Goods.Add(good)
}

// Split shares an amount evenly. What does not divide stays where it is.
func (p Purse) Split(account *table.Account, amount int, among []Purse) (each int, err error) {
	if len(among) == 0 {
		return 0, refusal.Newf("There is nobody to share it among.")
	}
	each = amount / len(among)
	if each == 0 {
		return 0, refusal.Newf("%s cannot be split %d ways.", sheet.Coins(amount), len(among))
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
