package sorcery

import (
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	weaponName = regexp.MustCompile(
		`(?i)(weapon|sword|scimitar|rapier|spear|lance|pike|javelin|axe|mace|maul|flail|club|staff|dagger|bow|sling|shield|fist|` +
			`kukri|sabre|saber|cutlass|falchion|katana|dirk|halberd|glaive|trident|arrow|dart)s?$`)
	// speciesName has the peoples and beasts that a sorcerer is likely to name, most of which the draft has no entry for.
	speciesName = regexp.MustCompile(`(?i)\b(species|human|troll|trollkin|elf|elves|dwarf|dwarves|dragonewt|dragon|broo|duck|ogre|` +
		`giant|horse|dog|cat|wolf|wolves|rat|spirit|ghost|undead|goat|sheep|cow|cattle|bull|ox|oxen|pig|boar|mule|donkey|deer|elk|` +
		`bison|impala|sable|llama|rhino|zebra|bear|lion|tiger|fox|rabbit|mouse|mice|bat|bird|chicken|hawk|eagle|fish|snake|lizard|` +
		`frog|insect|bee|ant|beetle|spider)s?$`)
)

// isWeapon tells the subject of a Bless from a tool.
func isWeapon(own *table.Homebrew, subject string) bool {
	_, listed := core.Weapons.Named(own, subject)
	// A smith's hammer is the book's own example of a tool.
	return weaponName.MatchString(subject) || (listed && !slices.Contains([]string{"Hammer", "Scythe", "Sickle"}, subject))
}

// isRare is true of a version of a common spell that few have, such as Dominate Human, Summon Demon or Enchant Gold.
func isRare(own *table.Homebrew, spell spells.Spell) bool {
	kind, listed := creatures.Shelf.Named(own, spell.Subject)
	kind = kind.Whole(own)
	isOtherworldly := slices.Contains(kind.Traits, "elemental") || slices.Contains(kind.Traits, "spirit") ||
		slices.Contains([]string{"Elemental", "Spirit"}, spell.Subject)
	isAnimal := kind.FixedIntelligence && len(kind.Traits) == 0 && kind.Name != "Basilisk"
	switch spell.Base {
	case "Dominate":
		return listed && !isOtherworldly && !isAnimal
	case "Summon":
		return !isOtherworldly
	case "Enchant":
		return !slices.Contains([]string{"Iron", "Lead", "Quicksilver"}, spell.Subject)
	default:
		return false
	}
}

// sortOf is the word by which a school lists a spell's subject among others of its sort, if there is one.
func sortOf(own *table.Homebrew, spell spells.Spell) string {
	enchant, _ := Book.Shelf.Get(own, "Enchant")
	_, isCreature := creatures.Shelf.Named(own, spell.Subject)
	switch {
	case spell.Procedure == blessing && isWeapon(own, spell.Subject):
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

// doubtOf puts a subject that no list has to the GM, if the school would not teach it as one of another sort.
func doubtOf(s *sheet.Sheet, spell spells.Spell) string {
	school, sort := s.College(), sortOf(s.Homebrew, spell)
	_, named := names.Exact(spell.Name, school.Spells)
	switch {
	case named || school.Name == "":
	case sort == "" && slices.Contains(school.Except, spell.Base+" Species") &&
		!slices.Contains([]string{"Life", "Magic", "Malice"}, spell.Subject):
		return school.Name + " does not teach this if " + spell.Subject + " is a species. /undo takes it back."
	case sort == "Tool" && !school.Teaches(low, spell.Base+" Weapon"):
		return school.Name + " does not teach this if " + spell.Subject + " is a weapon. /undo takes it back."
	}
	return ""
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
