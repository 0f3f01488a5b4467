// Package means is the tables of chapter VII: pay grades, barbarian stations and prices.
package means

import (
	_ "embed"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	// TopGrade is the highest that the tables give. Those above it are the GM's own.
	TopGrade = 14
	// Savings start at grade firstSaver, and are the square of the distance from breakEven.
	firstSaver, breakEven = 4, 5
)

var capitalOf = [TopGrade + 1]int{0, 1, 20, 100, 200, 400, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 250_000, 500_000}

// Savings is the silver that a grade puts by each session (p. 101).
func Savings(grade int) int {
	if grade < firstSaver {
		return 0
	}
	return (grade - breakEven) * (grade - breakEven)
}

// BarbarianSavings is Savings for a station's grade, where a middle peasant has none (p. 103).
func BarbarianSavings(grade int) int { return Savings(max(grade, breakEven)) }

// Capital is the investment that keeps one person at a grade (pp. 102-103).
func Capital(grade int) int { return capitalOf[min(grade, TopGrade)] }

// Raised is the grade at which someone lives who has an investment beside their pay (p. 102).
func Raised(grade, invested int) int {
	worth := Capital(grade) + invested
	for grade < TopGrade && Capital(grade+1) <= worth {
		grade++
	}
	return grade
}

// Lifestyle is what an imperial grade affords, and what comes with it (p. 101).
func Lifestyle(grade int) string {
	switch {
	case grade > TopGrade:
		return "A super grade, of wealth known to all. No player's character has it unless every GM agrees."
	case grade == TopGrade:
		return "Almost anything within reason, and now and then beyond it, if it leaves the game in balance."
	case grade >= 12:
		return "Most things within reason, and a scroll each session. Administration can get magic items and commands. " +
			"An office of this rank makes its holder a Senator."
	case grade >= 10:
		return "New clothes, aged wine, a minor magic item or two, and a scroll every third or fourth session. " +
			"It brings political weight, and a place among the Few can follow."
	case grade >= 7:
		return "A few outfits a year, a little silver jewelry, paper and ink. From grade 8, a post usually keeps a servant."
	case grade >= 4:
		return "An outfit a year, some firewood, and now and then beer or a show."
	default:
		return "Barely enough, with meat once a week."
	}
}

// Bribe is what it takes to buy land, a title or an office of a grade (p. 104).
func Bribe(grade int) int { return Capital(grade) / 10 }

// A Station is a barbarian's place in the economy (p. 103).
type Station struct {
	table.Entry
	// Grade is the pay grade that lives and saves alike.
	Grade int  `toml:"grade"`
	Noble bool `toml:"noble,omitempty"`
	// Kit are rows of the price list that come with it, and Lucky those that each take a luck roll.
	Kit   []string `toml:"kit,omitempty"`
	Lucky []string `toml:"lucky,omitempty"`
	// Household is rolled on entering it.
	Household []Holding `toml:"household,omitempty"`
}

// A Holding is some followers of a Grade or, without one, some belongings. Their number is so many Dice of so many Sides.
type Holding struct {
	Name  string `toml:"name"`
	Dice  int    `toml:"dice"`
	Sides int    `toml:"sides"`
	Grade int    `toml:"grade,omitempty"`
}

//go:embed stations.toml
var stationsTOML string

var Stations = table.NewShelf[Station]("stations", stationsTOML)

// A household's dice are at most these.
const maxDice, maxSides = 10, 30

func (s Station) Vet(v *table.Vetting) {
	v.Within("grade", s.Grade, 1, TopGrade)
	v.OnShelf("kit", Prices, s.Kit...)
	v.OnShelf("lucky", Prices, s.Lucky...)
	for at, holding := range s.Household {
		v.Within(table.FieldOf("household", at, "dice"), holding.Dice, 1, maxDice)
		v.Within(table.FieldOf("household", at, "sides"), holding.Sides, 2, maxSides)
		v.Within(table.FieldOf("household", at, "grade"), holding.Grade, 0, TopGrade)
	}
}

// A Price is a row of the market's table (p. 104).
type Price struct {
	table.Entry
	Silver int `toml:"silver"`
	// Scroll marks the price of one check.
	Scroll bool `toml:"scroll,omitempty"`
	// Equips is the weapon, shield or armor that it is: "weapon Axe", "shield large", "armor light".
	Equips string `toml:"equips,omitempty"`
	// Item is the magic item that it is.
	Item string `toml:"item,omitempty"`
}

//go:embed prices.toml
var pricesTOML string

var Prices = table.NewShelf[Price]("prices", pricesTOML)

const longestEdit = len("weapon ") + names.MaxLength

func (p Price) Vet(v *table.Vetting) {
	v.Within("silver", p.Silver, 1, Capital(TopGrade))
	if len(p.Equips) > longestEdit {
		v.Failf("equips", "must be at most %d letters, such as \"armor heavy\"", longestEdit)
	}
}
