package sorcery

import (
	"regexp"
	"slices"

	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

var (
	weaponName = regexp.MustCompile(`(?i)(weapon|sword|scimitar|rapier|spear|lance|pike|javelin|axe|mace|maul|flail|club|staff|dagger|bow|sling|shield|fist)s?$`)
	// speciesName has the peoples and beasts that a sorcerer is likely to name, most of which the draft has no entry for.
	speciesName = regexp.MustCompile(`(?i)\b(species|human|troll|trollkin|elf|elves|dwarf|dwarves|dragonewt|dragon|broo|duck|ogre|giant|horse|dog|cat|wolf|wolves|rat|spirit|ghost|undead)s?$`)
)

// isWeapon tells the subject of a Bless from a tool.
func isWeapon(subject string) bool { return weaponName.MatchString(subject) }

// sortOf is the word by which a school lists a spell's subject among others of its sort, if there is one.
func sortOf(own *table.Homebrew, spell spells.Spell) string {
	enchant, _ := Book.Shelf.Get(own, "Enchant")
	_, isCreature := creatures.Shelf.Get(own, spell.Subject)
	switch {
	case spell.Procedure == blessing && isWeapon(spell.Subject):
		return "Weapon"
	case spell.Procedure == blessing:
		return "Tool"
	case slices.Contains(enchant.Subjects, spell.Subject) || spell.Subject == "Steel":
		return "Metal"
	case isCreature || speciesName.MatchString(spell.Subject):
		return "Species"
	default:
		return ""
	}
}
