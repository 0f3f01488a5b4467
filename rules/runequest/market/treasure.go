package market

import (
	"cmp"
	_ "embed"
	"strings"

	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
)

//go:embed treasure.toml
var treasureTOML string

// Tables are the game's treasure, and a campaign's own tables.
var Tables = table.NewShelf[table.RandomTable]("tables", treasureTOML)

// money is the item of a row that gives its amount in lunars, so many times as its count.
const money = "Lunars"

// Settle says which of the game's entries a pick is: money, a relic, a weapon or armor. It leaves any other as it is.
func Settle(own *table.Homebrew, pick table.Pick) table.Prize {
	prize, item := pick.Prize(), cmp.Or(pick.Item, pick.Name)
	if stock, listed := relics.Shelf.Get(own, item); listed {
		prize.Item, prize.Summary = stock.Name, cmp.Or(prize.Summary, stock.Summary)
		prize.Secret = prize.Secret || stock.IsSecret()
		prize.Seems = cmp.Or(prize.Seems, stock.Seems.Of(stock.Name))
	} else if ware := shop(own).Named(item); ware != nil && ware.Equips != "" {
		prize.Item, prize.Summary = ware.Name, cmp.Or(prize.Summary, ware.Summary)
		prize.Value = cmp.Or(prize.Value, Rules.Bought(*ware, 1).Value)
	} else if names.Same(item, money) {
		prize.Item, prize.Amount, prize.Count = money, max(1, prize.Amount)*prize.Count, 1
		prize.Name = sheet.Lunars.Words(prize.Amount)
	}
	return prize
}

// Keep hands over a prize that is money, a weapon, armor or anything else of value. It reports false for any other.
func Keep(who *table.Combatant, prize table.Prize) (account table.Account, kept bool, err error) {
	purse := Rules.PurseOf(who)
	account.Announce("%s gets %s.", who.Name, prize.Label())
	if prize.Item == money {
		err = purse.Change(&account, prize.Amount)
		return account, true, err
	}
	good := wealth.Good{Name: prize.Name, Count: prize.Count, Value: prize.Value, Note: strings.TrimSuffix(prize.Summary, ".")}
	if ware := shop(sheet.Of(who).Homebrew).Named(prize.Item); ware != nil {
		good.Equips, good.Note = ware.Equips, ""
	}
	if good.Value == 0 && good.Equips == "" {
		return nil, false, nil
	}
	err = Rules.Receive(&account, purse, good)
	return account, true, err
}
