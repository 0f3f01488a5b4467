package sheet

import (
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/runes"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	initiates = regexp.MustCompile(`(?i)^(an? |the )?initiates? of | initiates?$`)
	// described tells a group in words, such as "Lunar citizens", from someone's name.
	described = regexp.MustCompile(`(^| )\p{Ll}*(s|men|folk|people)( |$)`)
)

// readingsOf lists the names that a group may stand for: Humakt for "initiates of Humakt", and elf for "elves".
func readingsOf(group string) []string {
	readings := []string{group, initiates.ReplaceAllString(group, ""), strings.TrimSuffix(group, "s")}
	if stem, has := strings.CutSuffix(group, "ves"); has {
		readings = append(readings, stem+"f")
	}
	return readings
}

// lunar is a culture, and also whoever is initiated into a cult of the Red Moon.
const lunar = "Lunar"

func meansLunars(group string) bool {
	_, is := names.Exact(lunar, readingsOf(group))
	return is
}

func (s *Sheet) isLunar() bool {
	moon, _ := runes.Shelf.Get(s.Homebrew, runes.Moon)
	return names.Same(s.Culture, lunar) || s.IsAmong(moon.Cults)
}

func (s *Sheet) belongsTo(group string) bool {
	return s.IsAmong(readingsOf(group)) || (meansLunars(group) && s.isLunar())
}

// IsSparedBy reports whether a relic's target condition names the character, or a group of theirs.
func (s *Sheet) IsSparedBy(relic Relic) bool { return slices.ContainsFunc(relic.Spared, s.belongsTo) }

// isCultOrSpecies reports a group that a sheet can answer for.
func isCultOrSpecies(own *table.Homebrew, group string) bool {
	return slices.ContainsFunc(readingsOf(group), func(name string) bool {
		_, isCult := cults.Shelf.Get(own, name)
		_, isSpecies := creatures.Shelf.Get(own, name)
		return isCult || isSpecies || slices.ContainsFunc(creatures.Shelf.All(own), func(kind creatures.Creature) bool {
			_, isTrait := names.Exact(name, kind.Traits)
			return isTrait
		})
	})
}

// isForGM reports a group whose members only the GM can tell.
func isForGM(own *table.Homebrew, group string) bool {
	return described.MatchString(group) && !meansLunars(group) && !isCultOrSpecies(own, group)
}

// AskOfGroups shows the GM those of a relic's user and target conditions that no sheet can answer.
func (r Relic) AskOfGroups(own *table.Homebrew) (account table.Account) {
	users := slices.Clone(r.Users)
	for _, limit := range r.Limits {
		users = append(users, limit.Users...)
	}
	for _, user := range users {
		groups := strings.Split(strings.TrimPrefix(user, Barred), "+")
		// A capital may hide a group, as in "not Sartarites".
		if slices.ContainsFunc(groups, func(group string) bool { return isForGM(own, strings.ToLower(group)) }) {
			account.AskGM("%s has the user condition \"%s\". Only you can tell who meets it, and it fails for anyone else.", r.Name, user)
		}
	}
	for _, group := range r.Spared {
		if isForGM(own, strings.ToLower(group)) {
			account.AskGM("%s spares \"%s\". Only you can tell who they are, and it fails against them.", r.Name, group)
		}
	}
	return account
}
