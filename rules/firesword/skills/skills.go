// Package skills is chapter I of Fire and Sword: the skill table, skill rolls and checks.
package skills

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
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

var Kinds = []Kind{Attack, Parry, Missile, Unarmed, Lore, Language, Communication, Shamanic, Hiding}

// Categories are the headings under which skills are listed. No rule depends on them.
var Categories = []string{"combat", "physical", "perception", "social", "knowledge", "craft", "magic", OtherCategory}

// OtherCategory holds the skills that have no other.
const OtherCategory = "other"

type Skill struct {
	table.Entry
	Category string                 `toml:"category,omitempty"`
	Talents  []table.Characteristic `toml:"talents"`
	Kind     Kind                   `toml:"kind,omitempty"`
	// Heroic skills are harder to raise (p. 5).
	Heroic bool `toml:"heroic,omitempty"`
	// Speciality says what goes in brackets after the name, if each is a skill of its own.
	Speciality string `toml:"speciality,omitempty"`
	// StandIns are the skills, or kinds, that can be rolled in its place at a penalty.
	StandIns []string `toml:"stand_ins,omitempty"`
	// Opposition acts on the rolls that oppose it, by their tags.
	Opposition table.Modifiers `toml:"opposition,omitempty"`
}

var (
	//go:embed skills.toml
	skillsTOML string
	//go:embed further.toml
	furtherTOML string
)

var Shelf = table.NewShelf[Skill]("skills", skillsTOML, furtherTOML)

// Lookup returns the row for a skill, whatever its speciality. One that the
// table lacks is judged by its last word, so that Scimitar Attack is an attack.
func Lookup(own *table.Homebrew, name string) (skill Skill, listed bool) {
	base := table.BaseSkill(name)
	if skill, listed := Shelf.Get(own, base); listed {
		return skill, true
	}
	skill.Name, skill.Category = base, OtherCategory
	switch kind := Kind(strings.ToLower(base[strings.LastIndexByte(base, ' ')+1:])); kind {
	case Attack, Parry:
		skill.Kind, skill.Category, skill.Talents = kind, "combat", []table.Characteristic{table.Strength, table.Dexterity}
	case Lore:
		skill.Kind, skill.Category, skill.Talents = kind, "knowledge", []table.Characteristic{table.Intelligence}
	default:
	}
	return skill, false
}

const belowTalent = 10

// Start is the level at which a character begins a skill (p. 6).
func (s Skill) Start(sheet *table.Basics) int {
	var related []Kind
	switch s.Kind {
	case Lore, Language, Shamanic: // p. 38
		return 0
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

// Words implements table.Worded.
func (Kind) Words() []string { return table.WordsOf(Kinds...) }

// IsPlainName reports whether /roll would take a name for a skill's, and not for dice, a characteristic or a speciality.
func IsPlainName(name string) bool {
	_, isCharacteristic := table.CharacteristicNamed(name)
	_, notDice := dice.Parse(name, nil)
	return !isCharacteristic && notDice != nil && !strings.ContainsAny(name, "()#,;+*/")
}

func (s Skill) Vet(v *table.Vetting) {
	if !IsPlainName(s.Name) {
		v.Failf("name", "would be read as dice, a characteristic or a speciality. Use plain words, such as Falconry")
	}
	table.OneOf(v, "category", s.Category, append(slices.Clone(Categories), "")...)
	isKind := func(name string) bool { return slices.Contains(Kinds, Kind(name)) }
	v.OnShelf("stand_ins", v.Shelf, slices.DeleteFunc(slices.Clone(s.StandIns), isKind)...)
}

// Figures implements table.Figured.
func (s Skill) Figures(*table.Homebrew) []string {
	talents := prose.Each(s.Talents, table.Characteristic.Name)
	if s.Kind == Hiding {
		talents = []string{"a die above Size"}
	}
	return []string{
		prose.Dotted("Talent: "+cmp.Or(names.Or(talents), "none"), prose.If(s.Heroic, "heroic: its checks are at -5")),
		prose.Optional("A separate skill for each %s", s.Speciality),
		prose.Optional("Can be stood in for, at -10, by %s", names.Or(s.StandIns)),
	}
}
