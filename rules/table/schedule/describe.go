package schedule

import (
	"fmt"
	"math/bits"
	"strings"
)

// String is the reading echoed to the GM, such as
// "Fridays 22:30 (Europe/London), every 2 weeks". It shows the cron text where
// words do not fit.
func (s Schedule) String() string {
	text := fmt.Sprintf("%s (%s)", describeCron(s.Cron), s.Zone)
	if len(s.Ordinals) > 0 {
		text = fmt.Sprintf("on the %s of each month's %s", describeOrdinals(s.Ordinals), text)
	}
	if s.Every > 1 {
		text += fmt.Sprintf(", every %d weeks", s.Every)
	}
	return text
}

func describeCron(line string) string {
	spec, ok := parseCron(line)
	if !ok || bits.OnesCount64(spec.Hour) != 1 || bits.OnesCount64(spec.Minute) != 1 {
		return line
	}
	if fields := strings.Fields(line); !isWildcard(fields[dateField]) || !isWildcard(fields[monthField]) {
		return line
	}
	end := clock{bits.TrailingZeros64(spec.Hour), bits.TrailingZeros64(spec.Minute)}
	return fmt.Sprintf("%s %s", weekdays(spec.Dow)&everyDay, end)
}

func isWildcard(field string) bool { return field == "*" || field == "?" }
