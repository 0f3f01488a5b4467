// Package schools is the schools of sorcery (p. 87). The book describes none, so all are a campaign's own.
package schools

import "lawspeaker/rules/table"

// Lore is the skill that casts any of a school's spells. The school is its speciality.
const Lore = "School Lore"

// A School is a body of spells that one lore casts.
type School struct {
	table.Entry
	Spells []string `toml:"spells,omitempty"`
}

var Shelf = table.NewShelf[School]("schools")

func LoreOf(school string) string { return Lore + " (" + school + ")" }

func (s School) Vet(v *table.Vetting) { v.OnList("spells", "spells", s.Spells...) }
