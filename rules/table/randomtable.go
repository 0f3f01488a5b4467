package table

import (
	"fmt"
	"slices"

	"lawspeaker/rules/prose"
)

// A RandomTable picks one of its rows by a die with as many faces as they cover.
type RandomTable struct {
	Entry
	Rows []RandomRow `toml:"rows"`
}

// A RandomRow covers the faces after the row before it, up to To.
type RandomRow struct {
	To      int    `toml:"to"`
	Name    string `toml:"name,omitempty"`
	Summary string `toml:"summary,omitempty"`
	// CountDie is the die for how many there are. With none there is one.
	CountDie int `toml:"count_die,omitempty"`
	// Value is in silver, for each. It takes the place of the item's.
	Value int `toml:"value,omitempty"`

	// Item is the game's entry for it, if that has another name. Subject and Amount settle what that entry leaves open.
	Item    string `toml:"item,omitempty"`
	Subject string `toml:"subject,omitempty"`
	Amount  int    `toml:"amount,omitempty"`

	// Then names a table to roll on instead. Times multiplies the amount of what that gives, and Lasting keeps it from wearing out.
	Then    string `toml:"then,omitempty"`
	Times   int    `toml:"times,omitempty"`
	Lasting bool   `toml:"lasting,omitempty"`
	// Seems is what players take it for.
	Seems *Look `toml:"seems,omitempty"`
}

// secretTable stands for the name of one that the reader may not know of.
const secretTable = "a table of the GM's"

// OwnTables is the shelf of a game whose book has no tables of its own on one.
var OwnTables = NewShelf[RandomTable]("tables")

func TablesOf(game Game, own *Homebrew) RandomTables {
	if list := game.Features().RandomTables; list != nil {
		return list(own)
	}
	return OwnTables.All(own)
}

// Die is the number of its faces.
func (t RandomTable) Die() int {
	if len(t.Rows) == 0 {
		return 0
	}
	return t.Rows[len(t.Rows)-1].To
}

// Row returns the one that covers a face of the die.
func (t RandomTable) Row(face int) RandomRow {
	return t.Rows[slices.IndexFunc(t.Rows, func(row RandomRow) bool { return face <= row.To })]
}

func (t RandomTable) Figures(own *Homebrew) (lines []string) {
	from, secret := 1, secretTables(own)
	for _, row := range t.Rows {
		faces := fmt.Sprint(row.To)
		if from < row.To {
			faces = fmt.Sprint(from, "-", row.To)
		}
		from = row.To + 1
		if own.dropsSecrets() {
			row = row.Shown()
		}
		if _, isSecret := secret.Get(row.Then); isSecret {
			row.Then = secretTable
		}
		count := prose.Optional("d%d of them", row.CountDie)
		lines = append(lines, prose.Dotted(faces, row.Name, count, row.Summary, prose.Optional("roll on %s", row.Then)))
	}
	return lines
}

// secretTables lists those whose names are kept from this reader.
func secretTables(own *Homebrew) RandomTables {
	if !own.dropsSecrets() || !own.has(OwnTables.Kind) {
		return nil
	}
	// Every game keeps its own tables under the one kind.
	all := OwnTables.decode(edition{text: own.whole().Load(OwnTables.Kind)})
	return slices.DeleteFunc(all, func(t RandomTable) bool { return !t.IsSecret() })
}

func (t RandomTable) Vet(v *Vetting) {
	v.Needs("rows", len(t.Rows) > 0)
	last := 0
	for at, row := range t.Rows {
		if row.To <= last {
			v.Failf(FieldOf("rows", at, "to"), "must be above %d: each row covers the faces after the one before", last)
		}
		last = row.To
		v.Within(FieldOf("rows", at, "count_die"), row.CountDie, 0, MaxListed)
		v.Within(FieldOf("rows", at, "times"), row.Times, 0, maxTimes)
		if row.Value < 0 {
			v.Failf(FieldOf("rows", at, "value"), "cannot be negative")
		}
		v.Needs(FieldOf("rows", at, "name"), row.Name != "" || row.Then != "")
		v.OnShelf(FieldOf("rows", at, "then"), v.Shelf, row.Then)
	}
	v.Chain("rows", t.Name, maxReferrals, func(entry Shelved) (next []string) {
		if other, ok := entry.(RandomTable); ok {
			for _, row := range other.Rows {
				// A row that says to roll again, for more, may come back to its own table.
				if row.Times <= 1 && !row.Lasting {
					next = append(next, row.Then)
				}
			}
		}
		return next
	})
}
