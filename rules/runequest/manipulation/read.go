package manipulation

import (
	"regexp"
	"strconv"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const maxLevels = 100

var (
	levelsText   = regexp.MustCompile(`^\+?(\d{1,3})\s*(levels?)?$`)
	distanceText = regexp.MustCompile(`^(\d{1,7})\s*(m|met(?:er|re)s?|km|kilomet(?:er|re)s?)?$`)
)

// DurationLevels reads a number of levels, or a length of time for which it finds the fewest.
func (p Plan) DurationLevels(text string, base table.GameTime) (int, error) {
	if levels, given := readLevels(text, maxLevels+1); given {
		return levels, nil
	}
	plain := minutesText.ReplaceAllString(text, "$1 minutes")
	if p.IsRitual(Duration) {
		plain = inWeeks(plain)
	}
	span, err := table.ParseSpan(plain)
	if err != nil {
		return 0, refusal.Newf("A duration is levels, such as 3, or a time, such as 40 minutes; not \"%.30s\".", text)
	}
	return fewest(text, func(levels int) bool { return p.Lasting(base, levels) >= span })
}

// The Vessel's table counts by Glorantha's seasons and years.
const weeksInSeason, weeksInYear = 8, 42

var seasonsText = regexp.MustCompile(`(?:(\d{1,3})\s*|\ba\s+|\bone\s+)?(season|year)s?`)

func inWeeks(text string) string {
	return seasonsText.ReplaceAllStringFunc(strings.ToLower(text), func(term string) string {
		found, weeks := seasonsText.FindStringSubmatch(term), weeksInSeason
		if found[2] == "year" {
			weeks = weeksInYear
		}
		if count, err := strconv.Atoi(found[1]); err == nil {
			weeks *= count
		}
		return strconv.Itoa(weeks) + " weeks"
	})
}

// minutesText is a bare m, which elsewhere could be months.
var minutesText = regexp.MustCompile(`(\d)\s*m\b`)

// RangeLevels reads a number of levels, or a distance for which it finds the fewest. A bare 25 or more is metres.
func (p Plan) RangeLevels(text string, base int) (int, error) {
	if levels, given := readLevels(text, BaseMetres); given {
		return levels, nil
	}
	metres, isOne := ParseDistance(text)
	if !isOne {
		return 0, refusal.Newf("A range is levels, such as 2, or a distance, such as 75 m; not \"%.30s\".", text)
	}
	return fewest(text, func(levels int) bool { return p.Reach(base, levels) >= metres })
}

// ParseDistance reads "75 m" or "4 km". A bare number is metres.
func ParseDistance(text string) (metres int, isOne bool) {
	found := distanceText.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if found == nil {
		return 0, false
	}
	// The pattern admits only numbers that fit.
	metres, _ = strconv.Atoi(found[1])
	if strings.HasPrefix(found[2], "k") {
		metres *= Kilometre
	}
	return metres, true
}

func readLevels(text string, below int) (levels int, given bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" {
		return 0, true
	}
	found := levelsText.FindStringSubmatch(text)
	if found == nil {
		return 0, false
	}
	levels, _ = strconv.Atoi(found[1])
	return levels, levels < below
}

func fewest(text string, suffices func(levels int) bool) (int, error) {
	for levels := range maxLevels + 1 {
		if suffices(levels) {
			return levels, nil
		}
	}
	return 0, refusal.Newf("%.30s would take more than %d levels. "+
		"A point of Power, as in with:pow duration or with:pow range, goes much further.", text, maxLevels)
}
