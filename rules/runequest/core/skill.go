package core

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var (
	//go:embed skills.toml
	skillsTOML string
	//go:embed skills_magic.toml
	magicSkillsTOML string
	//go:embed skills_sorcery.toml
	sorcerySkillsTOML string
)

//go:embed topics.toml
var topicsTOML string

// Topics are the core rules, for look-up.
var Topics = table.NewShelf[table.Topic]("rules", topicsTOML)

// Skills are the usual ones. A sheet can have any other too.
var Skills = table.NewShelf[Skill]("skills", skillsTOML, magicSkillsTOML, sorcerySkillsTOML)

type Skill struct {
	table.Entry
	// Base is the chance of someone who has not learned it, before their category's modifier.
	Base int `toml:"base,omitempty"`
	// Category is a tag of its rolls, such as "magic".
	Category string `toml:"category,omitempty"`
	// Studied means that experience cannot raise it.
	Studied bool `toml:"studied,omitempty"`
	// Family makes it stand for every unlisted skill that starts or ends with its name, as Speak Tradetalk and Humakt Lore do.
	Family bool `toml:"family,omitempty"`
}

// SkillNamed returns a skill's entry, whatever its speciality. One that is not listed is known by its first or last word.
func SkillNamed(own *table.Homebrew, name string) Skill {
	base := table.BaseSkill(name)
	if skill, listed := Skills.Get(own, base); listed {
		return skill
	}
	skill := Skill{Entry: table.Entry{Name: base}}
	first, _, _ := strings.Cut(base, " ")
	last := strings.ToLower(base[strings.LastIndex(base, " ")+1:])
	if last == Attacking || last == Parrying {
		weapon, _ := WeaponOfSkill(own, base)
		skill.Category, skill.Base = last, weapon.Base
		return skill
	}
	if last == "scan" || last == "search" {
		// A race's own sense, such as Darksense Scan, has no base chance for anyone else.
		skill.Category = "perception"
		return skill
	}
	for _, word := range []string{last, first} {
		if family := Skills.Shared(own, word); family != nil && family.Family {
			skill.Category, skill.Base = family.Category, family.Base
			break
		}
	}
	return skill
}

// IsPhysical is true of a skill that takes the use of one's limbs.
func (s Skill) IsPhysical() bool {
	return slices.Contains([]string{"agility", "manipulation", "stealth"}, s.Category) ||
		slices.Contains([]string{"First Aid", "Physician", "Craft", "Martial Arts", "Shiphandling"}, s.Name) ||
		strings.HasPrefix(s.Name, "Craft ")
}

func (s Skill) Figures(*table.Homebrew) []string {
	return []string{prose.Dotted(
		fmt.Sprintf("base chance %d%%", s.Base), prose.Optional("a skill of %s", s.Category), prose.If(s.Studied, "only study raises it"),
	)}
}

func (s Skill) Vet(v *table.Vetting) { v.Within("base", s.Base, 0, Percentile) }
