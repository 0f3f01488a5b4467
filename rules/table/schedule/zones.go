package schedule

import (
	_ "embed"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // for hosts without zone files
	"unicode"

	"golang.org/x/text/unicode/norm"

	"lawspeaker/rules/refusal"
)

// Both lists come from the tz database, which is in the public domain.
var (
	// The names in zone.tab, and UTC, sorted.
	//go:embed zones.txt
	currentZones string

	// Links that name a place, and Etc/UTC. Abbreviations and offsets are left out.
	//go:embed zones_old.txt
	oldZones string
)

// Zones lists the IANA names to offer in autocomplete, sorted, with UTC.
// New also accepts old names, which are not offered.
func Zones() []string { return strings.Fields(currentZones) }

// zoneLoaders reads each zone at most once, and only when it is wanted.
var zoneLoaders = sync.OnceValue(func() map[string]func() (*time.Location, error) {
	loaders := map[string]func() (*time.Location, error){}
	for name := range strings.FieldsSeq(currentZones + oldZones) {
		loaders[name] = sync.OnceValues(func() (*time.Location, error) { return time.LoadLocation(name) })
	}
	return loaders
})

func loadZone(name string) (*time.Location, bool) {
	load, listed := zoneLoaders()[name]
	if !listed {
		return nil, false
	}
	location, err := load()
	return location, err == nil
}

var (
	offsetPattern       = regexp.MustCompile(`^(etc/)?(utc|gmt)?[-+−]?\d`)
	abbreviationPattern = regexp.MustCompile(`^((etc/)?[a-z]{1,3}t|[a-z]{3}\d[a-z]{3}|msk)$`)

	// These end old names such as Brazil/East, but alone they could be anywhere.
	vaguePlaces = strings.Fields("north south east west atlantic continental general victoria act")
)

// findZone returns the IANA name that the GM's text means.
func findZone(text string) (string, error) {
	key := zoneKey(text)
	names := zonesMatching(key)
	switch {
	case len(names) == 1:
		return names[0], nil
	case len(names) > 1:
		return "", refusal.Newf("%s fits more than one time zone; choose %s.", quote(strings.TrimSpace(text)), strings.Join(names, " or "))
	case key == "":
		return "", ErrNoZone
	default:
		return "", refusal.Newf("%s; name a city that shares your clocks, such as %s.", zoneTrouble(text), zoneExample)
	}
}

// ErrNoZone refuses a first schedule that names no time zone, and is otherwise right.
var ErrNoZone = refusal.Newf("The time zone is missing; name a city that shares your clocks, such as %s.", zoneExample)

// zoneTrouble says why some text does not name a zone.
func zoneTrouble(text string) string {
	key, typed := zoneKey(text), quote(strings.TrimSpace(text))
	switch {
	case key == "local":
		return "I can't tell which time zone is local to you"
	case offsetPattern.MatchString(key):
		return typed + " is a fixed offset, which would ignore summer time"
	case regionAbbreviations[regionWords.Replace(key)] != "":
		return typed + " may mean several zones"
	case abbreviationPattern.MatchString(key):
		return typed + " looks like an abbreviation, which may ignore summer time or mean several zones"
	default:
		return "I don't know the time zone " + typed
	}
}

// zonesMatching prefers current names, so that "istanbul" is not torn between
// a zone and its own old name.
func zonesMatching(key string) []string {
	if slices.Contains(vaguePlaces, key) {
		return nil
	}
	for _, list := range []string{currentZones, oldZones} {
		names := slices.DeleteFunc(strings.Fields(list), func(name string) bool {
			whole := zoneKey(name)
			return whole != key && path.Base(whole) != key
		})
		if len(names) > 0 {
			return names
		}
	}
	return nil
}

// zoneKey drops what people type in many ways: case, accents, spaces and stops.
func zoneKey(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Mn, r) || strings.ContainsRune("_.'’", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}
