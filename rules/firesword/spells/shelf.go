package spells

import (
	_ "embed"
	"slices"
	"strings"

	"lawspeaker/rules/table"
)

var (
	//go:embed divine_combat.toml
	divineCombatTOML string
	//go:embed divine_skills.toml
	divineSkillsTOML string
	//go:embed divine_hostile.toml
	divineHostileTOML string
	//go:embed divine_healing.toml
	divineHealingTOML string
	//go:embed divine_story.toml
	divineStoryTOML string
	//go:embed sorcery.toml
	sorceryTOML string
	//go:embed sorcery_story.toml
	sorceryStoryTOML string
	//go:embed contested.toml
	contestedTOML string
)

// Shelf holds the spells of both kinds.
var Shelf = table.NewShelf[Spell]("spells",
	divineCombatTOML, divineSkillsTOML, divineHostileTOML, divineHealingTOML, divineStoryTOML, sorceryTOML, sorceryStoryTOML, contestedTOML)

// Find returns the spell that query means. "Art of Orli" is the Art of the Deity.
func Find(own *table.Homebrew, query string) (Spell, error) {
	if spell, found := Shelf.Named(own, query); found {
		return spell, nil
	}
	if stem, _, named := strings.Cut(strings.ToLower(query), " of "); named {
		if spell, found := Shelf.Get(own, stem+" of the Deity"); found {
			return spell, nil
		}
	}
	return Shelf.Match(own, "spell", query)
}

// Names lists the spells of a kind, in alphabetical order.
func Names(own *table.Homebrew, kind Kind) (all []string) {
	for _, spell := range Shelf.All(own) {
		if spell.Kind == kind {
			all = append(all, spell.Name)
		}
	}
	slices.Sort(all)
	return all
}
