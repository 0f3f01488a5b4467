package core

import (
	_ "embed"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

//go:embed fumbles.toml
var fumblesTOML string

// Fumbles are the tables of what goes wrong in a fight.
var Fumbles = table.NewShelf[FumbleTable]("fumbles", fumblesTOML)

// The tables that the rules ask for.
const (
	MeleeFumbles   = "Melee Fumbles"
	ParryFumbles   = "Parry Fumbles"
	MissileFumbles = "Missile Fumbles"
	NaturalFumbles = "Natural Fumbles"
)

// maxAgain bounds the further rolls that one row calls for.
const maxAgain = 3

type FumbleTable struct {
	table.Entry
	Rows []Mishap `toml:"rows"`
}

// A Mishap covers the faces of a d100 after the one before it, up to To.
type Mishap struct {
	To int `toml:"to"`
	// Text follows the fumbler's name.
	Text string `toml:"text"`
	// Effect names the Modifiers that are borne for the rest of this round and so many more Rounds, which are dice.
	Effect    string          `toml:"effect,omitempty"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	EndsOn    []string        `toml:"ends_on,omitempty"`
	Rounds    string          `toml:"rounds,omitempty"`
	// Falls puts the fumbler on the ground. Drops takes the weapon out of their hand for the Rounds.
	Falls bool `toml:"falls,omitempty"`
	Drops bool `toml:"drops,omitempty"`
	// Wear is the dice of armor points that the weapon loses.
	Wear   string `toml:"wear,omitempty"`
	Breaks bool   `toml:"breaks,omitempty"`
	// Strain is damage to the fumbler's limb, past armor. With OwnBlow, that is their weapon's.
	Strain  int  `toml:"strain,omitempty"`
	OwnBlow bool `toml:"own_blow,omitempty"`
	// Ally is the hit that the nearest one takes: 1 is plain, 2 a special and 3 a critical. With none near, the face is Otherwise.
	Ally      int `toml:"ally,omitempty"`
	Otherwise int `toml:"otherwise,omitempty"`
	// Again is how many more times the table is rolled.
	Again int `toml:"again,omitempty"`
}

// At is the row of a face. The last covers all that is higher.
func (t FumbleTable) At(face int) (row Mishap) {
	for _, row = range t.Rows {
		if face <= row.To {
			break
		}
	}
	return row
}

func (t FumbleTable) Figures(*table.Homebrew) (lines []string) {
	last := 0
	for _, row := range t.Rows {
		rounds := prose.Optional("rounds after this one: %s", row.Rounds)
		lines = append(lines, prose.Dotted(Faces(last, row.To)+": "+row.Text, rounds, prose.Optional("%s armor points", row.Wear)))
		last = row.To
	}
	return lines
}

func (t FumbleTable) Vet(v *table.Vetting) {
	v.Within("rows", len(t.Rows), 1, Percentile)
	last := 0
	for at, row := range t.Rows {
		field := func(name string) string { return table.FieldOf("rows", at, name) }
		v.Within(field("to"), row.To, last+1, Percentile)
		v.Needs(field("text"), row.Text != "")
		v.Needs(field("effect"), row.Effect != "" || len(row.Modifiers) == 0)
		v.Dice(field("rounds"), row.Rounds)
		v.Dice(field("wear"), row.Wear)
		v.Within(field("strain"), row.Strain, 0, Percentile)
		v.Within(field("ally"), row.Ally, 0, int(table.Critical-table.Success)+1)
		v.Within(field("otherwise"), row.Otherwise, 0, Percentile)
		v.Within(field("again"), row.Again, 0, maxAgain)
		last = row.To
	}
}
