package sheet

import (
	"fmt"
	"strings"

	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

const (
	MaxFTE    = 100
	MaxSilver = wealth.MaxCoins
)

// Coin is the game's money.
var Coin = wealth.Coin{One: "silver", Many: "silver"}

// Coins words an amount: "1,500 silver".
func Coins(amount int) string { return Coin.Words(amount) }

// Questing stops the grades that titles have added, for as long as the bearer is away on a quest (p. 127).
const Questing table.Aspect = "questing"

// Belongings are a character's means and plain possessions (chapter VII).
type Belongings struct {
	FTE int `json:"fte" toml:"fte"`
	// Silver is the war chest.
	Silver int `json:"silver" toml:"silver"`
	// Station is a barbarian's, and takes the place of FTE.
	Station   string       `json:"station,omitempty" toml:"station,omitempty"`
	Invested  int          `json:"invested,omitempty" toml:"invested,omitempty"`
	Goods     wealth.Goods `json:"belongings,omitempty" toml:"belongings,omitempty"`
	Estates   []Estate     `json:"estates,omitempty" toml:"estates,omitempty"`
	Followers []Follower   `json:"followers,omitempty" toml:"followers,omitempty"`
	Cargo     *Cargo       `json:"trading_run,omitempty" toml:"trading_run,omitempty"`
}

// A Cargo is the goods of a trading run, on their way to market (p. 105).
type Cargo struct {
	Name string `json:"name" toml:"name"`
	// Worth is the usual cost of the goods at their source, and Paid what they did cost.
	Worth      int  `json:"worth" toml:"worth"`
	Paid       int  `json:"paid" toml:"paid"`
	Volatile   bool `json:"volatile,omitempty" toml:"volatile,omitempty"`
	Unsuitable bool `json:"unsuitable,omitempty" toml:"unsuitable,omitempty"`
	// Pooled goods were bought from the party's stash, which gets what they fetch.
	Pooled   bool `json:"pooled,omitempty" toml:"pooled,omitempty"`
	Sessions int  `json:"sessions,omitempty" toml:"sessions,omitempty"`
	// Guild is the one whose help will be asked at the market.
	Guild string `json:"guild,omitempty" toml:"guild,omitempty"`
	// Number tells it from the trader's other runs.
	Number int `json:"number,omitempty" toml:"number,omitempty"`
}

// Entitlement is the grade that the character's pay, station or land gives.
func (s *Sheet) Entitlement() int {
	station, barbarian := means.Stations.Get(s.Homebrew, s.Station)
	grade, questing := s.FTE, len(s.Titles) > 0 && s.Modifiers().Has(Questing)
	switch {
	case barbarian && questing:
		grade = station.Grade
	case barbarian:
		grade = s.titled(station.Grade)
	case questing:
		grade = s.unpaid()
	}
	for _, estate := range s.Estates {
		grade = max(grade, estate.Grade)
	}
	return grade
}

// Grade is the one at which the character lives, investments included.
func (s *Sheet) Grade() int { return means.Raised(s.Entitlement(), s.Invested) }

// Savings is the silver that the character puts by each session.
func (s *Sheet) Savings() int {
	if s.Station != "" {
		return means.BarbarianSavings(s.Grade())
	}
	return means.Savings(s.Grade())
}

func (s *Sheet) belongingsFields() []table.Field {
	return []table.Field{
		table.NumberField("FTE", &s.FTE, MaxFTE, table.RaisedByGM),
		table.NumberField("Silver", &s.Silver, MaxSilver, table.RaisedByGM),
		table.RareNumberField("Invested", &s.Invested, MaxSilver, table.RaisedByGM),
		{Name: "Station", Value: s.Station, Guard: table.SetByGM, Set: func(value string) error {
			s.Station = ""
			if table.IsBlank(value) {
				return nil
			}
			station, err := means.Stations.Match(s.Homebrew, "station", value)
			s.Station = station.Name
			return err
		}},
	}
}

func (s *Sheet) belongingsSections() []table.Section {
	sections := []table.Section{
		sectionOf("Belongings", strings.Join(prose.Each(s.Goods, Coin.Describe), "; ")),
		inOneLine("Estates", s.Estates), inOneLine("Followers", s.Followers),
	}
	if s.Cargo != nil {
		line := s.Cargo.Name + ", bought for " + Coins(s.Cargo.Paid)
		sections = append(sections, sectionOf("Trading run", line))
	}
	return sections
}

func inOneLine[T fmt.Stringer](title string, list []T) table.Section {
	return sectionOf(title, strings.Join(prose.Strings(list), "; "))
}

func (b *Belongings) Purse() wealth.Purse {
	return wealth.Purse{Coin: Coin, Coins: &b.Silver, Goods: &b.Goods}
}

func (b *Belongings) checkPurse() error {
	if err := inRange("silver", MaxSilver, b.Silver); err != nil {
		return err
	}
	return b.Goods.Check()
}

func (s *Sheet) checkBelongings() error { return inTurn(s.checkPurse, s.checkHousehold, s.Cargo.check) }

// check passes nil, which is no cargo.
func (c *Cargo) check() error {
	if c == nil {
		return nil
	}
	if err := tidyNamed("cargo", &c.Name, MaxSilver, c.Worth, c.Paid, c.Number); err != nil {
		return err
	}
	return inRange(c.Name, table.MaxLevel, c.Sessions)
}
