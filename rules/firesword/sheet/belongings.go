package sheet

import "lawspeaker/rules/table"

const (
	mostFTE    = 100
	mostSilver = 1_000_000_000
)

// Belongings are a character's means and possessions (chapters VII and XI).
type Belongings struct {
	FTE    int `json:"fte" toml:"fte"`
	Silver int `json:"silver" toml:"silver"`
}

func (b *Belongings) fields(*Sheet) []table.Field {
	return []table.Field{
		table.NumberField("FTE", &b.FTE, mostFTE, table.RaisedByGM),
		table.NumberField("Silver", &b.Silver, mostSilver, table.RaisedByGM),
	}
}

func (*Belongings) influences(*Sheet) table.Effects { return nil }
