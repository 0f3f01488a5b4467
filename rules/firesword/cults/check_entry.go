package cults

import (
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// Vet implements table.Vetted.
func (c Cult) Vet(v *table.Vetting) {
	spells.VetNames(v, "spells", c.Spells)
	spells.VetNames(v, "forbidden", c.Forbidden)
}
