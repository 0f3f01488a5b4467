package schedule

import "strconv"

const (
	wordsExample = `"Fridays 22:30"`
	cronExample  = `"30 22 * * 5"`
	zoneExample  = `"Europe/London" or "America/New_York"`

	maxQuotedRunes = 40
)

// refusal is a whole sentence for the GM: the cause, then a value that works.
type refusal string

func (r refusal) Error() string { return string(r) }

const errFortnight = refusal(`To skip weeks, give just the day and time, such as ` + wordsExample +
	`, and set the every option: 2 is every other week.`)

// quote clips the GM's text so that a refusal always fits in a message.
func quote(text string) string {
	if runes := []rune(text); len(runes) > maxQuotedRunes {
		text = string(runes[:maxQuotedRunes]) + "…"
	}
	return strconv.Quote(text)
}
