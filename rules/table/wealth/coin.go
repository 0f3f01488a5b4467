// Package wealth is money and plain belongings, which change hands alike in any game.
package wealth

import (
	"github.com/dustin/go-humanize"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// MaxCoins is the most that a purse holds, or that anything is worth.
const MaxCoins = 1_000_000_000

// A Coin is a game's unit of money, as one and as several are called.
type Coin struct{ One, Many string }

// Words gives an amount: "1,500 silver".
func (c Coin) Words(amount int) string {
	if amount == 1 {
		return "1 " + c.One
	}
	return humanize.Comma(int64(amount)) + " " + c.Many
}

// Describe words a belonging with its value.
func (c Coin) Describe(good Good) string {
	return prose.Bracketed(good.Label(), prose.If(good.Value > 0, c.Words(good.Value)+prose.If(good.Count > 1, " each")), good.Note)
}

// Category is that of the coin among assets.
func (c Coin) Category() table.Category { return table.Category{Name: c.Many, Treasure: true} }
