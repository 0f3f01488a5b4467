package sheet

import "lawspeaker/rules/table"

// Words implements table.Worded.
func (Condition) Words() []string { return table.WordsOf(bestFirst...) }

// Vet implements table.Vetted.
func (d Disability) Vet(v *table.Vetting) { v.OnList("cure", "spells", d.Cure) }
