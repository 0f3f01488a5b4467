// Package advancement is what the titles of Fire and Sword do to checks (pp. 112-125).
package advancement

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

// Share is how many of a session's checks a character keeps, with the reasons if that is not the party's number.
func Share(who *table.Character, count int, attendance *table.Attendance) (checks int, reasons []string) {
	s := who.Sheet.(*sheet.Sheet)
	held := s.HeldTitles()
	hired := slices.IndexFunc(held, func(title titles.Held) bool { return title.Hireling })
	serving := slices.IndexFunc(held, func(title titles.Held) bool { return title.Serves })
	switch {
	case count == 0:
		return 0, nil
	case attendance.Present:
		checks = count
	case s.Condition == sheet.Dead || attendance.OffDuty:
		return 0, nil
	case who.NPC && hired >= 0:
		checks, reasons = count/2, []string{"half, as " + held[hired].Name}
	case !who.NPC && who.Owner != "" && serving >= 0:
		checks, reasons = count, []string{"absent, but serving as " + held[serving].Name}
	default:
		return 0, nil
	}
	for _, title := range held {
		if taken := min(title.Duties, checks); taken > 0 {
			checks -= taken
			reasons = append(reasons, fmt.Sprintf("less %d for duties as %s", taken, title.Name))
		}
	}
	return checks, reasons
}
