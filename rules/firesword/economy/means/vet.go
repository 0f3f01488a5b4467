package means

import "lawspeaker/rules/table"

// Vet implements table.Vetted.
func (s Station) Vet(v *table.Vetting) { v.Within("grade", s.Grade, 1, TopGrade) }

// Vet implements table.Vetted.
func (p Price) Vet(v *table.Vetting) { v.Within("silver", p.Silver, 1, Capital(TopGrade)) }
