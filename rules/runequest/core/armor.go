package core

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Armor is what someone wears: pieces by name, as "Ringmail, Plate Helm", or points, as "4, head 6, arms 2".
// Of the pieces on a location the best counts. Points overrule whatever stands before them.
type Armor struct{ table.Loose }

var armorEntry = regexp.MustCompile(`^([\pL ]*?)[\s:=]*(\d{1,3})(?:\s*(?:ap|points?))?$`)

func ParseArmor(own *table.Homebrew, text string, body Anatomy) (Armor, error) {
	var entries []string
	for _, entry := range names.Split(strings.ToLower(text)) {
		if entry == table.None {
			continue
		}
		if piece, listed := PieceNamed(own, entry); listed {
			entries = append(entries, piece.Name)
			continue
		}
		place, points, ok := readCover(entry)
		isCovered := func(location Location) bool { return covers(place, location) }
		if !ok || (place != "" && !slices.ContainsFunc(body.Locations, isCovered)) {
			return Armor{}, refusal.Newf("Armor is a name, as in \"Ringmail, Plate Helm\", or up to %d points, for the whole body or by "+
				"location, as in \"4, head 6, arms 2\"; not \"%.30s\". /rule armor lists the kinds.", maxArmor, entry)
		}
		entries = append(entries, strings.TrimSpace(place+" "+strconv.Itoa(points)))
	}
	if len(entries) > table.MaxListed {
		return Armor{}, refusal.Newf("Armor has at most %d entries.", table.MaxListed)
	}
	return armorOf(entries), nil
}

func armorOf(entries []string) Armor { return Armor{table.Loosely(strings.Join(entries, ", "))} }

// Points are those that cover a location.
func (a Armor) Points(own *table.Homebrew, location Location) (points int) {
	for _, entry := range names.Split(a.String()) {
		if place, cover, ok := readCover(entry); ok {
			if covers(place, location) {
				points = cover
			}
		} else if piece, listed := PieceNamed(own, entry); listed && piece.IsOn(location) {
			points = max(points, piece.Points)
		}
	}
	return points
}

// Pieces are those that are worn by name.
func (a Armor) Pieces(own *table.Homebrew) (pieces []Piece) {
	for _, entry := range names.Split(a.String()) {
		if piece, listed := PieceNamed(own, entry); listed {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// With adds a piece.
func (a Armor) With(piece Piece) Armor { return armorOf(append(names.Split(a.String()), piece.Name)) }

// WithPoints gives one location these points, whatever covers it.
func (a Armor) WithPoints(location Location, points int) Armor {
	entries := slices.DeleteFunc(names.Split(a.String()), func(entry string) bool {
		place, _, ok := readCover(entry)
		return ok && names.Same(place, location.Name)
	})
	return armorOf(append(entries, location.Name+" "+strconv.Itoa(points)))
}

// Without takes off one piece of that name, if there is any.
func (a Armor) Without(piece Piece) Armor {
	entries := names.Split(a.String())
	if at := slices.IndexFunc(entries, func(entry string) bool { return names.Same(entry, piece.Name) }); at >= 0 {
		entries = slices.Delete(entries, at, at+1)
	}
	return armorOf(entries)
}

func readCover(entry string) (place string, points int, ok bool) {
	found := armorEntry.FindStringSubmatch(entry)
	if found == nil {
		return "", 0, false
	}
	points, err := strconv.Atoi(found[2])
	return found[1], points, err == nil && points <= maxArmor
}

func covers(place string, location Location) bool {
	_, named := names.Exact(place, append(location.Tags(), string(location.Kind)+"s", ""))
	return named
}
