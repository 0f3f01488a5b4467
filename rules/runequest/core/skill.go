package core

import (
	_ "embed"
	"strings"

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

// Skills are those that the draft names. Its list of skills is missing, so a sheet can have any other too.
var Skills = table.NewShelf[Skill]("skills", skillsTOML, magicSkillsTOML, sorcerySkillsTOML)

type Skill struct {
	table.Entry
	// Base is the chance of someone who has not learned it.
	Base int `toml:"base,omitempty"`
	// Category is a tag of its rolls, such as "magic".
	Category string `toml:"category,omitempty"`
	// Studied means that experience cannot raise it.
	Studied bool `toml:"studied,omitempty"`
}

// SkillNamed returns a skill's entry, whatever its speciality. One that is not listed is known by its last word.
func SkillNamed(own *table.Homebrew, name string) Skill {
	base := table.BaseSkill(name)
	if skill, listed := Skills.Get(own, base); listed {
		return skill
	}
	skill := Skill{Entry: table.Entry{Name: base}}
	if last := strings.ToLower(base[strings.LastIndex(base, " ")+1:]); last == Attacking || last == Parrying {
		skill.Category = last
	}
	return skill
}

func (s Skill) Vet(v *table.Vetting) { v.Within("base", s.Base, 0, Percentile) }
