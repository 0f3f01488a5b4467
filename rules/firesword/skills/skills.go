// Package skills is chapter I of Fire and Sword: the skill table, skill rolls and checks.
package skills

import (
	_ "embed"
	"slices"
	"strings"

	"lawspeaker/rules/table"
)

// A Kind groups skills that a rule treats alike.
type Kind string

// The kinds. Most skills have none.
const (
	Attack        Kind = "attack"
	Parry         Kind = "parry"
	Missile       Kind = "missile"
	Unarmed       Kind = "unarmed"
	Lore          Kind = "lore"
	Language      Kind = "language"
	Communication Kind = "communication"
	Shamanic      Kind = "shamanic"
	Hiding        Kind = "hiding"
)

// A Skill is one row of the skill table.
type Skill struct {
	table.Entry
	Talents []table.Characteristic `toml:"talents"`
	Kind    Kind                   `toml:"kind,omitempty"`
	// Heroic skills are harder to learn (p. 6).
	Heroic bool `toml:"heroic,omitempty"`
}

var (
	//go:embed skills.toml
	skillsTOML string
	//go:embed situations.toml
	situationsTOML string

	situations = table.MustLoad[struct{ Situations []table.Modifier }](situationsTOML).Situations
)

// Shelf is the skill table.
var Shelf = table.NewShelf[Skill]("skills", skillsTOML)

// Situations lists the modifiers that the book names.
func Situations() []table.Modifier { return situations }

// Lookup returns the row for a skill, whatever its speciality. One that the
// table lacks is judged by its last word, so that Scimitar Attack is an attack.
func Lookup(own *table.Homebrew, name string) (skill Skill, listed bool) {
	base := table.BaseSkill(name)
	if skill, listed = Shelf.Get(own, base); listed {
		return skill, true
	}
	skill.Name = base
	switch kind := Kind(strings.ToLower(base[strings.LastIndexByte(base, ' ')+1:])); kind {
	case Attack, Parry:
		skill.Kind, skill.Talents = kind, []table.Characteristic{table.Strength, table.Dexterity}
	case Lore:
		skill.Kind, skill.Talents = kind, []table.Characteristic{table.Intelligence}
	default:
	}
	return skill, false
}

const (
	belowTalent   = 10
	shamanicStart = 4
)

// Start is the level at which a character begins a skill (p. 6).
func (s Skill) Start(sheet *table.Basics) int {
	var related []Kind
	switch s.Kind {
	case Lore, Language:
		return 0
	case Shamanic:
		return shamanicStart
	case Attack, Parry:
		related = []Kind{s.Kind}
	case Unarmed:
		related = []Kind{Attack, Parry} // p. 22
	default:
	}
	best := s.bestTalent(sheet)
	for name, level := range sheet.Skills {
		if other, _ := Lookup(sheet.Homebrew, name); slices.Contains(related, other.Kind) {
			best = max(best, level)
		}
	}
	return max(0, best-belowTalent)
}

func (s Skill) bestTalent(sheet *table.Basics) int {
	best := 0
	for _, talent := range s.Talents {
		best = max(best, sheet.Characteristics[talent])
	}
	return best
}
