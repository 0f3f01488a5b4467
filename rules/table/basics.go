package table

import (
	"maps"
	"slices"

	"lawspeaker/rules/table/names"
)

// Basics are the part of a sheet that every game has.
type Basics struct {
	Name            string                 `json:"name" toml:"name"`
	Age             *int                   `json:"age,omitempty" toml:"age,omitempty"`
	Pronouns        string                 `json:"pronouns,omitempty" toml:"pronouns,omitempty"`
	Description     string                 `json:"description,omitempty" toml:"description,omitempty"`
	Notes           string                 `json:"notes,omitempty" toml:"notes,omitempty"`
	Characteristics map[Characteristic]int `json:"characteristics" toml:"characteristics"`
	Skills          map[string]int         `json:"skills" toml:"skills"`
	Effects         Effects                `json:"effects,omitempty" toml:"effects,omitempty"`
	// Down is incapacitated, until the episode ends.
	Down bool `json:"down,omitempty" toml:"down,omitempty"`
	// Checks are set only in a file. In a campaign they are in the character's Bank.
	Checks *Banked `json:"checks,omitempty" toml:"checks,omitempty"`

	// Homebrew is the campaign's, against which the sheet's names are read.
	Homebrew *Homebrew `json:"-" toml:"-"`
}

// Core lets a game's sheet expose the Basics that it embeds.
func (b *Basics) Core() *Basics { return b }

func (b *Basics) SkillNames() []string { return slices.Sorted(maps.Keys(b.Skills)) }

// SkillsByLevel lists the learned skills, best first.
func (b *Basics) SkillsByLevel() []string {
	return slices.SortedStableFunc(slices.Values(b.SkillNames()), func(x, y string) int { return b.Skills[y] - b.Skills[x] })
}

// Learned returns the sheet's own spelling of a skill that is named in full.
func (b *Basics) Learned(query string) (name string, learned bool) {
	folded := names.Fold(query)
	for name := range b.Skills {
		if names.IsFolded(folded, name) {
			return name, true
		}
	}
	return "", false
}

// BestOf returns the highest of a character's specialities in a skill, if they have any.
func (b *Basics) BestOf(skill string) (best string, learned bool) {
	for _, name := range b.SkillNames() {
		if names.Same(BaseSkill(name), skill) && (!learned || b.Skills[name] > b.Skills[best]) {
			best, learned = name, true
		}
	}
	return best, learned
}
