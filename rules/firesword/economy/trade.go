package economy

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

// The percentages of a trading run (p. 105).
const (
	whole         = 100
	steadySwing   = 20
	volatileSwing = 50
	guildHelp     = 10
	perSession    = 20
)

// A Market is a size of town, which limits what one cargo can fetch there.
type Market struct {
	Name string
	// Cap is 0 where there is none.
	Cap int
}

// Markets are smallest first.
var Markets = []Market{{"town", 5000}, {"small city", 10_000}, {"large city", 20_000}, {"metropolis", 0}}

// A Trader is the head of a trading run, at one end of it.
type Trader struct {
	*sheet.Rite
	Who     *table.Combatant
	Bargain table.Attempt
	// Guild is the traders' guild or cult of the place, if it has a name.
	Guild string
}

// Buy starts a run. It draws Bargain for the choice of goods, Bargain for their price, and then clout.
// A purse that cannot meet a bad price buys fewer goods.
func (t Trader) Buy(cargo sheet.Cargo, funds wealth.Purse) error {
	s := sheet.Of(t.Who)
	if s.Cargo != nil {
		return refusal.Newf("%s still has %s to sell, and can lead one run at a time. Use /purse market.", t.Who.Name, s.Cargo.Name)
	}
	if err := cmp.Or(ritual.Undisturbed(t.Who), funds.Afford(cargo.Worth)); err != nil {
		return err
	}
	cargo.Unsuitable = !t.bargain("Choice of goods").Succeeded()
	share := (whole - t.haggle(cargo.Volatile)) * (whole - t.helped())
	cargo.Paid = max(1, cargo.Worth*share/(whole*whole))
	if cargo.Paid > *funds.Coins {
		cargo.Paid, cargo.Worth = *funds.Coins, *funds.Coins*whole*whole/share
		t.Say("At that price the silver buys less than was meant.")
	}
	t.Conclude("%s buys %s worth %s, for %s.", t.Who.Name, cargo.Name, sheet.Coins(cargo.Worth), sheet.Coins(cargo.Paid))
	if cargo.Unsuitable {
		t.Say("The goods are ill chosen, and will fetch half.")
	}
	s.Cargo = &cargo
	return funds.Change(&t.Account, -cargo.Paid)
}

// Expected is what a cargo is worth at its destination, before any roll there.
func Expected(cargo *sheet.Cargo) int {
	worth := cargo.Worth * (whole + perSession*cargo.Sessions) / whole
	if cargo.Unsuitable {
		worth /= 2
	}
	return worth
}

// Sell ends the trader's run. It draws clout, and then Bargain for the price.
func (t Trader) Sell(market Market, proceeds wealth.Purse) error {
	s := sheet.Of(t.Who)
	cargo := s.Cargo
	if err := ritual.Undisturbed(t.Who); err != nil {
		return err
	}
	journey := perSession * cargo.Sessions
	t.Figured(t.Who, "", fmt.Sprintf("Worth %s on arrival (%+d%% for the journey)", sheet.Coins(Expected(cargo)), journey))
	fetched := Expected(cargo) * (whole + t.helped()) * (whole + t.haggle(cargo.Volatile)) / (whole * whole)
	if market.Cap > 0 && fetched > market.Cap {
		fetched = market.Cap
		t.Say("A %s will take no more than %s.", market.Name, sheet.Coins(fetched))
	}
	result := "a profit of " + sheet.Coins(fetched-cargo.Paid)
	if fetched < cargo.Paid {
		result = "a loss of " + sheet.Coins(cargo.Paid-fetched)
	}
	t.Conclude("%s sells %s for %s: %s.", t.Who.Name, cargo.Name, sheet.Coins(fetched), result)
	s.Cargo = nil
	return proceeds.Change(&t.Account, fetched)
}

func (t Trader) bargain(purpose string) *table.Roll {
	roll := ritual.Try(t.Rite, t.Who, t.Bargain)
	t.label(purpose)
	return roll
}

func (t Trader) label(text string) { t.Account[len(t.Account)-1].Text = text }

// haggle is the percentage by which the price moves in the trader's favor.
func (t Trader) haggle(volatile bool) int {
	swing := steadySwing
	if volatile {
		swing = volatileSwing
	}
	switch roll := t.bargain("The usual price"); {
	case roll.Level >= table.Special:
		t.label(fmt.Sprintf("A price %d%% better", swing))
		return swing
	case roll.Succeeded():
		return 0
	default:
		t.label(fmt.Sprintf("A price %d%% worse", swing))
		return -swing
	}
}

// helped is the percentage that clout with the guild is worth. It is rolled as a minor request, and costs nothing.
func (t Trader) helped() int {
	request := politics.Request{Size: politics.Minor, Pool: politics.Pool{With: t.Guild}}
	if request.Roll(t.Rite, t.Who).Granted {
		t.label(fmt.Sprintf("The guild's help is worth %d%%", guildHelp))
		return guildHelp
	}
	t.label("No help from the guild")
	return 0
}
