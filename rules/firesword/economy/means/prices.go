package means

import (
	_ "embed"

	"lawspeaker/rules/table"
)

// A Price is a row of the market's table (p. 104).
type Price struct {
	table.Entry
	Silver int `toml:"silver"`
	// Scroll marks the price of one check.
	Scroll bool `toml:"scroll,omitempty"`
	// Equips is the edit of a sheet that puts it to use, such as "armor light".
	Equips string `toml:"equips,omitempty"`
}

//go:embed prices.toml
var pricesTOML string

// Prices holds the price list.
var Prices = table.NewShelf[Price]("prices", pricesTOML)

// longestEdit fits in a button.
const longestEdit = 20

// Vet implements table.Vetted.
func (p Price) Vet(v *table.Vetting) {
	v.Within("silver", p.Silver, 1, Capital(TopGrade))
	if len(p.Equips) > longestEdit {
		v.Failf("equips", "must be at most %d letters, such as \"armor heavy\"", longestEdit)
	}
}
