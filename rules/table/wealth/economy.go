package wealth

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// An Economy is what a game says of money and things.
type Economy struct {
	Coin Coin
	// Resale is the percentage of its price that something bought sells for.
	Resale int
	Purse  func(table.Sheet) Purse
	Shop   func(*table.Homebrew) Shop
	// Unlisted finds, by its whole name, a ware of the GM's that the shop keeps secret.
	Unlisted func(own *table.Homebrew, name string) (Ware, bool)
	Armory   Armory
	// Lift, if set, takes off a sheet the spells that lie on one of its arms. Wield gives them to whoever takes it up.
	Lift  func(table.Sheet, Good) table.Effects
	Wield func(*table.Account, Purse, table.Effects) error
	// Handed, if a game has it, moves whatever else goes with a weapon or armor that another takes up.
	Handed func(from, to table.Sheet, good Good)
}

// An Armory moves weapons and armor on and off a game's sheets. It knows each by its Equips.
type Armory interface {
	// Arms lists those on a sheet that could change hands.
	Arms(table.Sheet) Goods
	// Improves reports whether taking one up would leave the sheet no worse armed.
	Improves(table.Sheet, Good) bool
	// Equip takes one up, and returns any of the Arms that had to make way.
	Equip(table.Sheet, Good) (displaced Goods, err error)
	Unequip(table.Sheet, Good)
}

func (e Economy) PurseOf(who *table.Combatant) Purse {
	purse := e.Purse(who.Sheet())
	purse.Name, purse.Who = who.Name, who
	return purse
}

// Bought is a ware as a belonging.
func (e Economy) Bought(ware Ware, count int) Good {
	const whole = 100
	return Good{Name: ware.Name, Count: count, Value: ware.Price * e.Resale / whole, Equips: ware.Equips}
}

// Possessions are a sheet's arms, marked InUse, and then its other belongings.
// Arms that were only written on the sheet have no value, since anyone can write them.
func (e Economy) Possessions(of table.Sheet) (all Goods) {
	spare := slices.Clone(*e.Purse(of).Goods)
	for _, arm := range e.Armory.Arms(of) {
		arm.Count, arm.InUse = 1, true
		if at := slices.IndexFunc(spare, arm.isKeptAs); at >= 0 {
			arm.Name, arm.Value, arm.Note = spare[at].Name, spare[at].Value, spare[at].Note
			spare = slices.Delete(spare, at, at+1)
		} else {
			arm.Name = names.Numbered(arm.Name, append(spare.Names(), all.Names()...))
		}
		all = append(all, arm)
	}
	for at := range spare {
		spare[at].InUse = false
	}
	return append(all, spare...)
}

// isKeptAs reports whether a belonging is this one of a sheet's arms. Damage changes what it Equips, but not its name.
func (g Good) isKeptAs(kept Good) bool {
	return kept.InUse && (kept.Equips == g.Equips || table.Look{Name: g.Name}.IsCalled(kept.Name))
}

// Holdings are the Possessions of a purse's owner, or all that is in the stash.
func (e Economy) Holdings(p Purse) Goods {
	if p.Who == nil {
		return *p.Goods
	}
	return e.Possessions(p.Who.Sheet())
}

// Take removes some of what query means from a purse or from its owner's arms, and returns them.
func (e Economy) Take(from Purse, query string, count int) (Good, error) {
	held := slices.Clone(e.Holdings(from))
	taken, err := held.Take(query, count)
	if err != nil {
		return taken, err
	}
	if taken.InUse {
		taken.Spells = e.lift(from.Who.Sheet(), taken)
		e.Armory.Unequip(from.Who.Sheet(), taken)
		taken.InUse = false
	}
	if from.Goods.Named(taken.Name) != nil {
		_, err = from.Goods.Take(taken.Name, count)
	}
	return taken, err
}

func (e Economy) takesUp(to Purse, good Good) bool {
	return to.Who != nil && good.Equips != "" && e.Armory.Improves(to.Who.Sheet(), good)
}

func (e Economy) lift(from table.Sheet, arm Good) table.Effects {
	if e.Lift == nil {
		return nil
	}
	return e.Lift(from, arm)
}

// Receive adds to a purse. Its owner takes up a weapon or armor at once, unless they have as good.
func (e Economy) Receive(account *table.Account, to Purse, good Good) error {
	if kept := OutOfEpisode(good.Spells); to.Who == nil && len(kept) < len(good.Spells) {
		account.Say("A spell that lasts only the episode ends in the stash.")
		good.Spells = kept
	}
	if !e.takesUp(to, good) {
		return to.Goods.Add(good)
	}
	spare := good
	spare.Count--
	if err := e.Equip(account, to, good); err != nil || spare.Count < 1 {
		return err
	}
	return to.Goods.Add(spare)
}

// Equip puts one of a belonging, which is not in the purse, among its owner's arms. What it displaces goes into the purse.
func (e Economy) Equip(account *table.Account, to Purse, good Good) error {
	sheet := to.Who.Sheet()
	before := e.Possessions(sheet)
	displaced, err := e.Armory.Equip(sheet, good)
	if err != nil {
		return err
	}
	for _, arm := range displaced {
		old := table.First(before, func(held Good) bool { return held.InUse && held.Equips == arm.Equips })
		old.Spells = e.lift(sheet, arm)
		if err := to.putAway(*old); err != nil {
			return err
		}
	}
	good.Count, good.InUse = 1, true
	instead := prose.Optional(", in the place of %s", prose.And(displaced.Names()))
	account.Figured(to.Who, "", good.Name+" is in use"+instead+".")
	if len(good.Spells) > 0 && e.Wield != nil {
		if err := e.Wield(account, to, good.Spells); err != nil {
			return err
		}
	}
	good.Spells = nil
	return to.Goods.Add(good)
}

// putAway keeps one of the Possessions that is no longer among the arms.
func (p Purse) putAway(good Good) error {
	*p.Goods = slices.DeleteFunc(*p.Goods, func(kept Good) bool { return kept.Name == good.Name })
	good.InUse = false
	return p.Goods.Add(good)
}

// Hand moves some of what query means to another purse, and returns them.
func (e Economy) Hand(account *table.Account, from, to Purse, query string, count int) (Good, error) {
	if err := from.DistinctFrom(to); err != nil {
		return Good{}, err
	}
	good, err := e.Take(from, query, count)
	if err != nil {
		return good, err
	}
	if e.Handed != nil && from.Who != nil && e.takesUp(to, good) {
		e.Handed(from.Who.Sheet(), to.Who.Sheet(), good)
	}
	return good, e.Receive(account, to, good)
}
