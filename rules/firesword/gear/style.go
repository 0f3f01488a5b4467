package gear

import (
	"regexp"

	"lawspeaker/rules/table"
)

var (
	oneHanded = regexp.MustCompile(`(?i)\b(1 ?h|(1|one)[ -]?hand(ed)?)\b`)
	twoHanded = regexp.MustCompile(`(?i)\b(2 ?h|(2|two)[ -]?hand(ed)?)\b`)
)

// SuitsStyle reports whether a skill's speciality serves for the weapon (pp. 8, 21).
// It does unless it names a weapon of another length, or the other number of hands.
func (w *Weapon) SuitsStyle(own *table.Homebrew, style string) bool {
	if style == "" {
		return true
	}
	if named, listed := Weapons.Get(own, style); listed {
		// A battleaxe's skill serves in one hand or two, but a sword's does not.
		sameGrip := w.Family != Swords || named.TwoHanded == w.TwoHanded
		return named.Family != w.Family || (named.Reach == w.Reach && sameGrip)
	}
	if w.TwoHanded {
		return !oneHanded.MatchString(style)
	}
	return !twoHanded.MatchString(style)
}

// Hands is what the weapon counts for in a load (p. 34). What can be hidden, or is part of the body, counts for nothing.
func (w *Weapon) Hands() int {
	switch {
	case w.TwoHanded || w.Long:
		return 2
	case w.Reach == ShortestReach || w.Family == Natural || w.Family == "dart" || w.Family == "sling":
		return 0
	default:
		return 1
	}
}

// Hands is what the shield counts for in a load (p. 18).
func (s Shield) Hands() int { return map[Shield]int{MediumShield: 1, LargeShield: 2}[s] }
