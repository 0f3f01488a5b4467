package schools

import "lawspeaker/rules/table"

// Vet implements table.Vetted.
func (s School) Vet(v *table.Vetting) { v.OnList("spells", "spells", s.Spells...) }
