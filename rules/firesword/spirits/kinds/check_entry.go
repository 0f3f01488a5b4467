package kinds

import "lawspeaker/rules/table"

// Vet implements table.Vetted.
func (k Kind) Vet(v *table.Vetting) {
	v.Needs("power", k.Power != "")
	v.Dice("power", k.Power)
	v.OnList("spells", "spells", k.Spells...)
}

// Vet implements table.Vetted.
func (f Form) Vet(v *table.Vetting) {
	v.Needs("name", f.Name != "")
	table.OneOf(v, "condition", f.Condition, "", "walking wounded", "badly wounded", "dying")
}
