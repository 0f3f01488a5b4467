package core

import (
	_ "embed"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var (
	//go:embed hazards.toml
	hazardsTOML string
	//go:embed diseases.toml
	diseasesTOML string
)

var (
	Hazards  = table.NewShelf[Hazard]("hazards", hazardsTOML)
	Diseases = table.NewShelf[Disease]("diseases", diseasesTOML)
)

// Fall is the hazard that a thrown rider meets.
const Fall = "Fall"

// A Hazard is harm that comes from nobody. It is measured in rounds, unless it is a fall.
type Hazard struct {
	table.Entry
	// Damage is the dice of each round or, of a fall, of each so many Metres.
	Damage string `toml:"damage"`
	Metres int    `toml:"metres,omitempty"`
	// Chokes does general damage, once the victim's breath gives out. Otherwise it hurts one location at a time.
	Chokes bool `toml:"chokes,omitempty"`
	// Armor protects against it.
	Armor bool `toml:"armor,omitempty"`
	// Tags are what a spell or a creature's nature can know it by, such as "fire".
	Tags []string `toml:"tags,omitempty"`
}

// Measure is what its amount counts.
func (h Hazard) Measure() string {
	if h.Metres > 0 {
		return "metre"
	}
	return "round"
}

func (h Hazard) Figures(*table.Homebrew) []string {
	return []string{prose.Dotted(h.Damage+" for each "+prose.Count(max(1, h.Metres), h.Measure()), prose.If(h.Armor, "armor protects"))}
}

func (h Hazard) Vet(v *table.Vetting) {
	v.Needs("damage", h.Damage != "")
	v.Dice("damage", h.Damage)
	v.Within("metres", h.Metres, 0, Percentile)
}

// A Disease wastes a characteristic.
type Disease struct {
	table.Entry
	Wastes table.Characteristic `toml:"wastes"`
}

func (d Disease) Figures(*table.Homebrew) []string {
	return []string{"It wastes " + d.Wastes.Name() + ". /rule disease says how fast."}
}

func (d Disease) Vet(v *table.Vetting) { v.Needs("wastes", d.Wastes != "") }
