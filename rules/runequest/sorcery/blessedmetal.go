package sorcery

import (
	"cmp"
	"regexp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var wooden = regexp.MustCompile(`(?i)^(quarterstaff|staff|club|wooden .*)$`)

// blessedPiece is a blessing that doubles the armor points of the piece that query means. It is a relic, and so goes where that goes.
func blessedPiece(s *sheet.Sheet, query, blessing string) (sheet.Relic, error) {
	var pieces []string
	doubled := map[string]sheet.Relic{}
	add := func(name string, relic sheet.Relic) {
		if _, listed := doubled[name]; !listed {
			pieces, doubled[name] = append(pieces, name), relic
		}
	}
	for _, weapon := range s.Arms() {
		if weapon.ArmorPoints > 0 {
			add(weapon.Name, withPoints(weapon.Name, table.ParryArmor, weapon.ArmorPoints))
		}
	}
	for _, location := range s.Anatomy().Locations {
		if piece := pieceOn(s, location); piece != "" {
			add(location.Name, sheet.Relic{Object: piece, Hardening: core.Percentile})
			add(piece, doubled[location.Name])
		} else if s.Worn(location) > 0 {
			add(location.Name, withPoints(location.Name, table.OnArmor, s.Worn(location)))
		}
	}
	for _, worn := range s.Armor.Pieces(s.Homebrew) {
		if len(worn.Covers) > 0 {
			add(worn.Name, sheet.Relic{Object: worn.Name, Hardening: core.Percentile})
		}
	}
	// A tool's points are not on the sheet.
	for _, good := range s.Goods {
		add(good.Name, sheet.Relic{})
	}
	if query == "" || len(pieces) == 0 {
		return sheet.Relic{}, refusal.Newf("Name one piece with armor points, as in on:head. %s has: %s.",
			s.Name, cmp.Or(names.Or(slices.DeleteFunc(pieces, wooden.MatchString)), "none"))
	}
	name, err := names.Match("piece of metal", query, pieces)
	relic := doubled[name]
	if piece, isArmor := core.PieceNamed(s.Homebrew, relic.Object); (isArmor && !piece.Metal) || wooden.MatchString(name) {
		return relic, refusal.Newf("The %s is not of metal. Name a piece that is.", cmp.Or(relic.Object, name))
	}
	relic.Name, relic.Kind = blessing, sheet.Worn
	relic.Note = "doubles the armor points of the " + cmp.Or(relic.Object, name) + ", while the devotee touches it"
	return relic, err
}

func withPoints(object string, aspect table.Aspect, points int) sheet.Relic {
	return sheet.Relic{Object: object, Modifiers: table.Modifiers{{Aspect: aspect, Amount: points, On: []string{object}}}}
}

// pieceOn names the piece that guards a location, which of a suit is the first part to cover it. Armor given in points has none.
func pieceOn(s *sheet.Sheet, location core.Location) string {
	guards := func(piece core.Piece) bool { return piece.IsOn(location) && piece.Points == s.Worn(location) }
	worn := table.First(s.Armor.Pieces(s.Homebrew), guards)
	if worn == nil {
		return ""
	}
	if len(worn.Covers) > 0 {
		return worn.Name
	}
	for _, part := range core.SuitParts.All(s.Homebrew) {
		if piece, listed := core.PieceNamed(s.Homebrew, worn.Name+" "+part.Name); listed && guards(piece) {
			return piece.Name
		}
	}
	return worn.Name
}

// moveBlessing puts a devotee's blessing on one piece, and takes it off the last. Older sheets bear that as an effect.
func moveBlessing(r *sheet.Rite, bearer *sheet.Sheet, piece sheet.Relic) error {
	r.Sheet.Part(piece.Name)
	for _, who := range r.Around() {
		sheet.Of(who).Part(piece.Name)
		sheet.Of(who).Shed(piece.Name)
	}
	_, err := bearer.Keep(piece)
	return err
}
