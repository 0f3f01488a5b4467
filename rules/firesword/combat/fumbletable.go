package combat

import (
	"cmp"

	"lawspeaker/rules/table"
)

// told describes a mishap for the table of fumbles, where there is no blow to apply it to.
func (m mishap) told() string {
	switch m {
	case disarmed:
		return "loses the weapon for this fight"
	case hitsFriend:
		return "strikes the nearest friend, or on a parry drops the item"
	default:
		return "strikes themself, or on a parry drops the item"
	}
}

// FumbleTable is the author's, to roll on by itself. The book has none, and p. 28 begins its rules of combat.
func FumbleTable() table.RandomTable {
	var t table.RandomTable
	t.Entry = table.Entry{Name: "Fumbles", Also: []string{"Fumble"}, Page: 28, Summary: "What a fumbled attack or parry comes to."}
	for _, row := range fumbles {
		summary := "The fumbler " + cmp.Or(row.Text, row.Mishap.told()) + "."
		t.Rows = append(t.Rows, table.RandomRow{To: row.UpTo, Name: row.name(), Summary: summary})
	}
	return t
}

func (r fumbleRow) name() string { return cmp.Or(r.Effect.Name, string(r.Mishap)) }

// FumbleEffect is one face of FumbleTable as something to bear. A mishap needs a blow, and so is only noted.
func FumbleEffect(fight *table.Fight, face int) table.Effect {
	row := fumbleAt(face)
	if row.Mishap != "" {
		return table.Effect{Name: row.name(), Note: "The GM applies it: " + row.Mishap.told() + ".", Until: table.Expiry{Episode: true}}
	}
	row.Effect.Until = cmp.Or(row.Effect.Until, fight.AfterRounds(1))
	return row.Effect
}
