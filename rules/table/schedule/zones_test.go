package schedule_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/table/schedule"
)

func TestEveryListedZoneLoads(t *testing.T) {
	offered := schedule.Zones()
	if !slices.IsSorted(offered) || !slices.Contains(offered, "UTC") {
		t.Error("Zones must be sorted and hold UTC")
	}
	for _, name := range offered {
		if got := mustNew(t, "fri 22:30", name, 1, newYear).Location().String(); got != name {
			t.Errorf("%s loads as %s", name, got)
		}
	}
	old, err := os.ReadFile("zones_old.txt")
	if err != nil {
		t.Fatal(err)
	}
	for name := range strings.FieldsSeq(string(old)) {
		mustNew(t, "fri 22:30", name, 1, newYear)
	}
}

func TestZoneSpellings(t *testing.T) {
	for typed, want := range map[string]string{
		"europe/london":      "Europe/London",
		"new york":           "America/New_York",
		" America/New York ": "America/New_York",
		"São Paulo":          "America/Sao_Paulo",
		"St. John's":         "America/St_Johns",
		"buenos aires":       "America/Argentina/Buenos_Aires",
		"istanbul":           "Europe/Istanbul",
		"montreal":           "America/Montreal",
		"utc":                "UTC",
		"Asia/Calcutta":      "Asia/Calcutta",
		"Europe/Kiev":        "Europe/Kiev",
		"us/eastern":         "US/Eastern",
	} {
		if got := mustNew(t, "fri 22:30", typed, 1, newYear).Zone; got != want {
			t.Errorf("%q is %s, want %s", typed, got, want)
		}
	}
}

func TestZoneRefusals(t *testing.T) {
	for cause, zones := range map[string][]string{
		"missing":              {"", " "},
		"local to you":         {"Local"},
		"abbreviation":         {"EST", "PST", "gmt", "CEST", "EST5EDT"},
		"fixed offset":         {"UTC+2", "GMT -5", "Etc/GMT+2", "+02:00"},
		"the time in New York": {"eastern"},
		"don't know":           {"Europe/Atlantis", "victoria", "Europe", "Factory"},
	} {
		for _, zone := range zones {
			wantRefusal(t, "fri 22:30", zone, 1, cause)
		}
	}
}
