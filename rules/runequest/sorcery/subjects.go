package sorcery

import (
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

var (
	weaponName = regexp.MustCompile(
		`(?i)(weapon|sword|scimitar|rapier|spear|lance|pike|javelin|axe|mace|maul|flail|club|staff|dagger|bow|sling|shield|fist)s?$`)
	// speciesName has the peoples and beasts that a sorcerer is likely to name, most of which the draft has no entry for.
	speciesName = regexp.MustCompile(`(?i)\b(species|human|troll|trollkin|elf|elves|dwarf|dwarves|dragonewt|dragon|broo|duck|ogre|` +
		`giant|horse|dog|cat|wolf|wolves|rat|spirit|ghost|undead)s?$`)
)

// isWeapon tells the subject of a Bless from a tool.
func isWeapon(subject string) bool { return weaponName.MatchString(subject) }

// sortOf is the word by which a school lists a spell's subject among others of its sort, if there is one.
func sortOf(own *table.Homebrew, spell spells.Spell) string {
	enchant, _ := Book.Shelf.Get(own, "Enchant")
	_, isCreature := creatures.Shelf.Named(own, spell.Subject)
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

// checkMeant refuses to take one characteristic as a slip for another, as Increase POW would be for Increase CON.
func checkMeant(typed string, spell spells.Spell) error {
	typed, _ = spells.CutPoints(typed)
	last := func(name string) (table.Characteristic, bool) {
		return table.CharacteristicNamed(name[strings.LastIndex(name, " ")+1:])
	}
	meant, named := last(typed)
	if found, has := last(spell.Name); named && has && meant != found {
		return refusal.Newf("There is no such spell for %s. Increase and Decrease act on STR, CON, DEX, APP, MV and Vigor.", meant.Name())
	}
	return nil
}
