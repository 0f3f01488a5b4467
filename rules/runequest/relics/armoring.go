package relics

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// TakesArmoring reports whether an item is a weapon, armor or a hit location.
func TakesArmoring(s *sheet.Sheet, item string) bool {
	_, location := armorAt(s, item)
	return location != "" || len(armoring(s, item, 1)) > 0
}

// armorAt reads the part of some armor that is on one hit location: "Plate Greaves left leg", "chest armor" or "left greave".
// The location is empty for any other item.
func armorAt(s *sheet.Sheet, item string) (armor, location string) {
	if len(armoring(s, item, 1)) > 0 {
		return "", ""
	}
	item = strings.ToLower(item)
	for _, place := range s.Anatomy().Locations {
		rest := strings.Replace(item, place.Name, "", 1)
		if side, _, isPaired := strings.Cut(place.Name, " "); isPaired && rest == item && strings.HasPrefix(item, side+" ") {
			rest = strings.TrimSuffix(strings.TrimPrefix(item, side), "s") + "s"
		}
		rest = strings.Trim(rest, " ,()")
		if rest != item && slices.Contains(s.LocationsUnder(rest), place.Name) {
			return armorMeant(s, rest, place), place.Name
		}
	}
	return "", ""
}

// armorMeant takes "armor", or a part of no particular kind, for the piece that guards a location.
func armorMeant(s *sheet.Sheet, name string, place core.Location) string {
	if piece, listed := core.PieceNamed(s.Homebrew, name); listed {
		return piece.Name
	}
	guards := func(piece core.Piece) bool { return piece.IsOn(place) && piece.Points == s.Worn(place) }
	return cmp.Or(table.First(s.Armor.Pieces(s.Homebrew), guards), &core.Piece{Name: core.AllArmor}).Name
}

// checkSeparable refuses to part someone from the armoring of their own body.
func checkSeparable(s *sheet.Sheet, relic sheet.Relic) error {
	if _, isTattoo := names.Exact(relic.Object, s.Anatomy().Names()); isTattoo && relic.Kind == sheet.Armoring {
		return refusal.Newf("%s is scarred or tattooed on %s, and stays there.", relic.Name, s.Name)
	}
	return nil
}
