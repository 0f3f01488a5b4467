package casting

import (
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
)

// CanAffect reports whether someone has the mind, or the characteristic, that a spell works on.
func CanAffect(spell spells.Spell, target *sheet.Sheet) bool { return meets(target, spell.Needs) }

// Serves reports whether a spell can help the blows of a weapon.
func Serves(spell spells.Spell, weapon core.Weapon) bool {
	return spell.Weapon == "" || spell.Weapon == anyWeapon || isOfSort(weapon, spell.Weapon)
}
