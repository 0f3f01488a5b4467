package schedule

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"lawspeaker/rules/refusal"
)

// maxHints is how many zones are offered for an abbreviation or an offset.
const maxHints = 4

// wellKnown are the zones that stand for an abbreviation or an offset, likeliest first.
var wellKnown = strings.Fields(`America/New_York America/Chicago America/Denver America/Los_Angeles Europe/London Europe/Berlin
	Europe/Athens Australia/Sydney UTC America/Phoenix America/Anchorage Pacific/Honolulu America/Halifax America/St_Johns
	America/Sao_Paulo America/Mexico_City Europe/Lisbon Europe/Moscow Asia/Kolkata Europe/Dublin Asia/Jerusalem Asia/Dubai Asia/Karachi
	Asia/Dhaka Asia/Bangkok Asia/Shanghai Asia/Hong_Kong Asia/Tokyo Asia/Seoul Australia/Brisbane Australia/Adelaide Australia/Perth
	Pacific/Auckland Africa/Johannesburg Africa/Lagos Africa/Nairobi`)

var (
	regionAbbreviations = map[string]string{"eastern": "est", "central": "cst", "mountain": "mst", "pacific": "pst", "uk": "bst"}
	regionWords         = strings.NewReplacer("standard", "", "daylight", "", "time", "")
	offsetParts         = regexp.MustCompile(`^(?:utc|gmt)?([-+−])(\d\d?):?(\d\d)?$`)
)

// goesBy reports whether people call a zone by an abbreviation or an offset, in winter or in summer.
func goesBy(name, text string, year int) bool {
	zone, loaded := loadZone(name)
	if !loaded {
		return false
	}
	key := regionWords.Replace(zoneKey(text))
	for _, month := range []time.Month{time.January, time.July} {
		short, seconds := time.Date(year, month, 1, 0, 0, 0, 0, zone).Zone()
		short = strings.ToLower(short)
		// "ET" is both EST and EDT.
		allYear := strings.TrimSuffix(short, "st") + "t"
		if slices.Contains([]string{short, allYear}, cmp.Or(regionAbbreviations[key], key)) || isOffset(key, seconds) {
			return true
		}
	}
	return name == "UTC" && key == "gmt"
}

func isOffset(key string, seconds int) bool {
	parts := offsetParts.FindStringSubmatch(key)
	if parts == nil {
		return false
	}
	// The pattern lets only digits through, and absent minutes are zero.
	hour, _ := strconv.Atoi(parts[2])
	minute, _ := strconv.Atoi(parts[3])
	offset := clock{hour: hour, minute: minute}.sinceMidnight()
	if parts[1] != "+" {
		offset = -offset
	}
	return offset == time.Duration(seconds)*time.Second
}

// anyYear serves where no clock is at hand, since zones seldom change their names.
const anyYear = 2026

func hintsFor(text string) []string {
	hints := slices.DeleteFunc(slices.Clone(wellKnown), func(name string) bool { return !goesBy(name, text, anyYear) })
	return hints[:min(len(hints), maxHints)]
}

func couldBeZone(text string) bool {
	key := zoneKey(text)
	return len(zonesMatching(key)) > 0 || offsetPattern.MatchString(key) || len(hintsFor(text)) > 0
}

// oneZone settles between a zone among the words and the one in its own option.
func oneZone(said, given string) (string, error) {
	if said == "" || given == "" {
		return cmp.Or(given, said), nil
	}
	zone, err := findZone(given)
	if err == nil && !goesBy(zone, said, anyYear) && !slices.Contains(zonesMatching(zoneKey(said)), zone) {
		return "", refusal.Newf("That gives two time zones, %s and %s; keep one.", quote(said), quote(given))
	}
	return given, nil
}

// zone reads Zone. An abbreviation of the kept zone means that one, and any other is asked about.
func (w *Words) zone(kept string) (string, error) {
	zone, err := findZone(cmp.Or(w.Zone, kept))
	if err == nil {
		return zone, nil
	}
	if goesBy(kept, w.Zone, anyYear) && !offsetPattern.MatchString(zoneKey(w.Zone)) {
		return kept, nil
	}
	hints := hintsFor(w.Zone)
	if len(hints) == 0 {
		return "", err
	}
	cities := make([]string, len(hints))
	for at, hint := range hints {
		cities[at] = strings.ReplaceAll(path.Base(hint), "_", " ")
	}
	question := unclear("%s. Do you mean the time in %s? Any city that shares your clocks will do.",
		zoneTrouble(w.Zone), strings.Join(cities, " or "))
	for _, city := range cities {
		question.offer(fmt.Sprintf("%s time", city), w, &w.Zone, city)
	}
	return "", question
}
