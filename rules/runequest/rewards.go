package runequest

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// SettlePrize implements table.Rewarding.
func (Game) SettlePrize(pick table.Pick, _ dice.Source) table.Prize { return pick.Prize() }

// Give implements table.Rewarding. A prize that is no relic is a note on the sheet.
func (Game) Give(_ *table.Fight, who *table.Combatant, prize table.Prize, source dice.Source) (account table.Account, err error) {
	s := sheet.Of(who)
	if prize.Secret {
		relics.Shelf.Give(s.Homebrew, prize.Item)
	}
	stock, listed := relics.Shelf.Get(s.Homebrew, prize.Item)
	if prize.Seems == nil && !listed {
		return table.NotePrize(who, prize)
	}
	for range prize.Count {
		var relic *sheet.Relic
		if look := prize.Seems; look != nil {
			relic, err = s.Keep(sheet.Relic{Name: look.Name, Kind: sheet.Worn, Note: look.Note()})
		} else {
			relic, err = stock.Give(s, prize.Of, prize.Amount, source)
		}
		if err != nil {
			return nil, err
		}
		account.Announce("%s gets %s.", who.Name, relic)
	}
	return account, nil
}

// TakeBack implements table.Rewarding.
func (Game) TakeBack(from table.Sheet, look table.Look, most int) (taken int) {
	s := from.(*sheet.Sheet)
	s.Relics = slices.DeleteFunc(s.Relics, func(relic sheet.Relic) bool {
		fits := taken < most && relic.IsInert() && look.Fits(relic.Name, relic.Note)
		if fits {
			taken++
		}
		return fits
	})
	return taken
}
