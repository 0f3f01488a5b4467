package schedule

import (
	"strconv"

	"lawspeaker/rules/refusal"
)

const (
	wordsExample   = `"Fridays 22:30"`
	monthlyExample = `"first Friday 22:00"`
	cronExample    = `"30 22 * * 5"`
	zoneExample    = `"Europe/London" or "America/New_York"`

	maxQuotedRunes = 40
)

var errFortnight = refusal.Newf("To skip weeks, give just the day and time, such as %s, and set the every option: 2 is every other week.",
	wordsExample)

// quote clips the GM's text so that a refusal always fits in a message.
func quote(text string) string {
	if runes := []rune(text); len(runes) > maxQuotedRunes {
		text = string(runes[:maxQuotedRunes]) + "…"
	}
	return strconv.Quote(text)
}
