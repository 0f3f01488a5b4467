package health

import "lawspeaker/rules/table"

// Vet implements table.Vetted.
func (d Disease) Vet(v *table.Vetting) { v.OnList("cure", "spells", d.Cure) }

// Vet implements table.Vetted.
func (t Toxin) Vet(v *table.Vetting) { v.Dice("potency", t.Potency) }
