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
	Name    string                 `toml:"name"`
	Talents []table.Characteristic `toml:"talents"`
	Kind    Kind                   `toml:"kind"`
	Page    int                    `toml:"page"`
}

//go:embed skills.toml
var skillsTOML string

var book = table.MustLoad[struct {
	Skills     []Skill
	Situations []table.Modifier
}](skillsTOML)

var standardNames, byName = func() ([]string, map[string]Skill) {
	all, index := make([]string, len(book.Skills)), make(map[string]Skill, len(book.Skills))
	for i, skill := range book.Skills {
		all[i], index[skill.Name] = skill.Name, skill
	}
	return all, index
}()

// Names lists the skill table.
func Names() []string { return standardNames }

// Situations lists the modifiers that the book names.
func Situations() []table.Modifier { return book.Situations }

// Lookup returns the row for a skill, whatever its speciality. One that the
// table lacks is judged by its last word, so that Scimitar Attack is an attack.
func Lookup(name string) (skill Skill, listed bool) {
	base := table.BaseSkill(name)
	if skill, listed = byName[base]; listed {
		return skill, true
	}
	switch kind := Kind(strings.ToLower(base[strings.LastIndexByte(base, ' ')+1:])); kind {
	case Attack, Parry:
		return Skill{Name: base, Kind: kind, Talents: []table.Characteristic{table.Strength, table.Dexterity}}, false
	case Lore:
		return Skill{Name: base, Kind: kind, Talents: []table.Characteristic{table.Intelligence}}, false
	default:
		return Skill{Name: base}, false
	}
}

// IgnoresWounds reports whether the walking wounded use the skill unhindered (p. 31).
func (s Skill) IgnoresWounds() bool {
	return s.Kind == Lore || s.Kind == Language || s.Kind == Communication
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
		if other, _ := Lookup(name); slices.Contains(related, other.Kind) {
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
