package means

import "lawspeaker/rules/table"

// longestEdit fits in a button.
const longestEdit = 20

// Vet implements table.Vetted.
func (s Station) Vet(v *table.Vetting) { v.Within("grade", s.Grade, 1, TopGrade) }

// Vet implements table.Vetted.
func (p Price) Vet(v *table.Vetting) {
	v.Within("silver", p.Silver, 1, Capital(TopGrade))
	if len(p.Equips) > longestEdit {
		v.Failf("equips", "must be at most %d letters, such as \"armor heavy\"", longestEdit)
	}
}
