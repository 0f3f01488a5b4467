package sheet

import (
	"fmt"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Upkeep is the sorcery that a character keeps going between adventures.
type Upkeep struct {
	Maintained []Maintained `json:"maintained,omitempty" toml:"maintained,omitempty"`
	Servitors  []Servitor   `json:"servitors,omitempty" toml:"servitors,omitempty"`
	// Spurned are the elementals that would not come.
	Spurned []Spurning `json:"spurned,omitempty" toml:"spurned,omitempty"`
}

// Maintained is a spell that the character recasts in each month's off time (p. 87).
type Maintained struct {
	Spell  string `json:"spell" toml:"spell"`
	Effect int    `json:"effect" toml:"effect"`
	// On is the name of the one who bears it.
	On string `json:"on" toml:"on"`
	// Cost and Ceremony are its share of the month's magic points and hours. One without a cost is in the casting before it (p. 86).
	Cost     int `json:"cost" toml:"cost"`
	Ceremony int `json:"ceremony,omitempty" toml:"ceremony,omitempty"`
}

func (m Maintained) String() string {
	if m.Cost == 0 {
		return fmt.Sprintf("%s %d on %s (in the same casting)", m.Spell, m.Effect, m.On)
	}
	return fmt.Sprintf("%s %d on %s (%d a month)", m.Spell, m.Effect, m.On, m.Cost)
}

// A Servitor is an elemental that the character has summoned (p. 88).
type Servitor struct {
	Name      string       `json:"name" toml:"name"`
	Kind      string       `json:"kind" toml:"kind"`
	HitPoints int          `json:"hit_points" toml:"hit_points"`
	Until     table.Expiry `json:"until,omitzero" toml:"until,omitempty"`
	// Lost are the hit points that fights have cost it.
	Lost int `json:"lost,omitempty" toml:"lost,omitzero"`
}

func (e Servitor) String() string {
	return fmt.Sprintf("%s (%d hit points, %s)", e.Name, e.HitPoints, e.Until)
}

// A Spurning bars a kind of elemental for a day after a failed summoning (p. 137).
type Spurning struct {
	Kind  string         `json:"kind" toml:"kind"`
	Until table.GameTime `json:"until" toml:"until"`
}

func (s *Sheet) checkUpkeep() error {
	if max(len(s.Maintained), len(s.Servitors)) > table.MaxListed {
		return refusal.Newf("A sheet lists at most %d maintained spells, and as many servitors.", table.MaxListed)
	}
	for _, kept := range s.Maintained {
		figures := []int{kept.Cost, kept.Ceremony, kept.Effect}
		if !s.IsSorcerySkill(kept.Spell) || kept.Effect < 1 || inRange(kept.Spell, table.MaxLevel, figures...) != nil {
			return refusal.Newf("The maintained spell \"%.60s\" must be sorcery, with an effect and a cost of at most %d.", kept.Spell,
				table.MaxLevel)
		}
	}
	for i, servitor := range s.Servitors {
		kind, _ := creatures.Shelf.Get(s.Homebrew, servitor.Kind)
		if !kind.Has(creatures.Elemental) || servitor.Name == "" || servitor.HitPoints < 1 || servitor.HitPoints > table.MaxLevel {
			return refusal.Newf("A servitor needs a name, the kind of an elemental, and from 1 to %d hit_points.", table.MaxLevel)
		}
		s.Servitors[i].Kind = kind.Name
	}
	return nil
}
