package core

import (
	_ "embed"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

//go:embed categories.toml
var categoriesTOML string

var Categories = table.NewShelf[Category]("skill_categories", categoriesTOML)

// The categories that rules ask for by name.
const (
	MagicSkills     = "magic"
	ReasoningSkills = "reasoning"
)

// neutralLevel is the level at which a characteristic neither helps nor hinders.
const neutralLevel = 10

// A Category is a group of skills, with the characteristics that make someone good at them.
type Category struct {
	table.Entry
	// Each point above 10 adds 1 in a Primary characteristic and a half in a Secondary one, and takes off 1 in a Negative one.
	Primary   []table.Characteristic `toml:"primary,omitempty"`
	Secondary []table.Characteristic `toml:"secondary,omitempty"`
	Negative  []table.Characteristic `toml:"negative,omitempty"`
}

// CategoryModifier is what some characteristics add to a category's skills. One that is missing counts for nothing.
func CategoryModifier(own *table.Homebrew, category string, levels map[table.Characteristic]int) (modifier int) {
	entry := Categories.Shared(own, category)
	if entry == nil {
		return 0
	}
	above := func(key table.Characteristic) int {
		if level, has := levels[key]; has {
			return level - neutralLevel
		}
		return 0
	}
	for _, key := range entry.Primary {
		modifier += above(key)
	}
	for _, key := range entry.Secondary {
		// The shift rounds halves up below zero too.
		modifier += (above(key) + 1) >> 1
	}
	for _, key := range entry.Negative {
		modifier -= above(key)
	}
	return modifier
}

func (c Category) Figures(*table.Homebrew) []string {
	return []string{
		prose.Labelled("+1 for each point above 10, and −1 below", prose.Each(c.Primary, Abbreviation)),
		prose.Labelled("Half as much, rounded up", prose.Each(c.Secondary, Abbreviation)),
		prose.Labelled("−1 for each point above 10, and +1 below", prose.Each(c.Negative, Abbreviation)),
	}
}

// Abbreviation is a characteristic as a sheet shows it.
func Abbreviation(key table.Characteristic) string {
	if key == table.Charm {
		return "APP"
	}
	return strings.ToUpper(string(key))
}
