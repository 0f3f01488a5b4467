package schedule

import (
	_ "embed"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // for hosts without zone files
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
