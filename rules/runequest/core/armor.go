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

// Armor is what someone wears, in points: "4", or "4, head 6, arms 2". A later entry overrules an earlier one.
type Armor struct{ table.Loose }

var armorEntry = regexp.MustCompile(`^([\pL ]*?)[\s:=]*(\d{1,3})(?:\s*(?:ap|points?))?$`)

func ParseArmor(text string, body Anatomy) (Armor, error) {
	var entries []string
	for _, entry := range names.Split(strings.ToLower(text)) {
		if entry == table.None {
			continue
		}
		place, points, ok := readCover(entry)
		if !ok || !slices.ContainsFunc(body.Locations, func(location Location) bool { return covers(place, location) }) {
			return Armor{}, refusal.Newf("Armor is up to %d points, for the whole body or by location, as in \"4, head 6, arms 2\"; "+
				"not \"%.30s\".", maxArmor, entry)
		}
		entries = append(entries, strings.TrimSpace(place+" "+strconv.Itoa(points)))
	}
	return Armor{table.Loosely(strings.Join(entries, ", "))}, nil
}

// On is the points that cover a location.
func (a Armor) On(location Location) (points int) {
	for _, entry := range names.Split(a.String()) {
		if place, cover, ok := readCover(entry); ok && covers(place, location) {
			points = cover
		}
	}
	return points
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
