package cults

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Subcult is a way of worship within a cult.
type Subcult struct {
	Name string `toml:"name"`
	// Members says who follow it.
	Members string `toml:"members,omitempty"`
	Sex     Sex    `toml:"sex,omitempty"`
	// CultMagic, if given, is all that the cult teaches its members, who need not be initiates.
	CultMagic []string `toml:"cult_magic,omitempty"`
	// Divine is what its members learn besides the cult's own spells.
	Divine []string `toml:"divine,omitempty"`
	// Years, if given, must have been served as a shaman or a Rune Lord. Only such elders learn all of the cult's divine magic.
	Years int `toml:"years,omitempty"`
}

func (s Subcult) String() string {
	return prose.Bracketed(s.Name, s.Members, prose.Optional("only %s 2/4/6", names.Or(s.CultMagic)),
		prose.Optional("teaches %s", prose.And(s.Divine)))
}

// Subcult returns the one that has just this name.
func (c Cult) Subcult(name string) *Subcult {
	return table.First(c.Subcults, func(subcult Subcult) bool { return names.Same(subcult.Name, name) })
}

// Within returns the cult as it teaches a member of these subcults.
func (c Cult) Within(subcults []string) Cult {
	for _, subcult := range c.Subcults {
		if !slices.Contains(subcults, subcult.Name) {
			continue
		}
		if len(subcult.CultMagic) > 0 {
			c.CultMagic, c.Specialties, c.Lesser = subcult.CultMagic, nil, nil
		}
		c.Divine = slices.Concat(c.Divine, subcult.Divine)
		if subcult.Years > 0 {
			c.LordSpells, c.PriestSpells, c.ShamanSpells = nil, nil, nil
		}
	}
	return c
}
