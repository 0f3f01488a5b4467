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
	// breakEven is the highest grade that saves nothing.
	breakEven = 5
)

var capitalOf = [TopGrade + 1]int{0, 1, 20, 100, 200, 400, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 250_000, 500_000}

// Savings is the silver that a grade puts by each session (p. 101).
func Savings(grade int) int {
	above := max(0, grade-breakEven)
	return above * above
}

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

// Bribe is what it takes to buy land, a title or an office of a grade (p. 104).
func Bribe(grade int) int { return Capital(grade) / 10 }

// A Station is a barbarian's place in the economy (p. 103).
type Station struct {
	table.Entry
	// Grade is the pay grade that lives and saves alike.
	Grade int  `toml:"grade"`
	Noble bool `toml:"noble,omitempty"`
}

//go:embed stations.toml
var stationsTOML string

var Stations = table.NewShelf[Station]("stations", stationsTOML)

func (s Station) Vet(v *table.Vetting) { v.Within("grade", s.Grade, 1, TopGrade) }

// A Price is a row of the market's table (p. 104).
type Price struct {
	table.Entry
	Silver int `toml:"silver"`
	// Scroll marks the price of one check.
	Scroll bool `toml:"scroll,omitempty"`
	// Equips is the weapon, shield or armor that it is: "weapon Axe", "shield large", "armor light".
	Equips string `toml:"equips,omitempty"`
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
