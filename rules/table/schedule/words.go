package schedule

import (
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
)

var (
	// Anything else that is visible becomes a token too, so nothing goes unread.
	tokenPattern = regexp.MustCompile(`(?:12(?::00)? ?)?(?:noon|midday|midnight)\b|` +
		`\d+(?:[:.]\d+|h\d*)?(?: ?[ap]\.?m\b)?|\pL+(?:['’]s)?|\S`)
	fortnightPattern = regexp.MustCompile(`\b(other|alternat\w+|fortnight\w*|bi-?weekly|weeks|every (second|third|fourth|2nd|3rd|4th))\b`)

	spellings = strings.NewReplacer("every day", "daily", "each day", "daily", "every night", "nightly",
		"each night", "nightly", "every evening", "nightly", "'s", "s", "’s", "s")

	fillers      = strings.Fields("every each on at and week weekly , . / & + : ; @")
	rangeWords   = strings.Fields("- – — to through thru")
	eveningWords = strings.Fields("night nights nightly evening evenings")
	dayGroups    = map[string]weekdays{
		"daily": everyDay, "everyday": everyDay, "nightly": everyDay,
		"weekday": everyDay &^ weekend, "weekdays": everyDay &^ weekend,
		"weekend": weekend, "weekends": weekend,
	}
)

// phrase is the GM's words, sorted by what they say.
type phrase struct {
	days    weekdays
	times   []string
	evening bool
}

// cronFromWords takes lower-case text with single spaces.
func cronFromWords(text string, monthly bool) (string, error) {
	if fortnightPattern.MatchString(text) {
		return "", errFortnight
	}
	said, err := readPhrase(tokenPattern.FindAllString(spellings.Replace(text), -1))
	switch {
	case err != nil:
		return "", err
	case len(said.times) == 0:
		return "", refusal.Newf("The time of day is missing; try %s.", wordsExample)
	case len(said.times) > 1:
		return "", refusal.Newf(`That has more than one time or number; give only the time when sessions end, as in "tue and thu 21:00".`)
	case said.days == 0:
		return "", refusal.Newf(`The day is missing; try %s or "daily 23:00".`, wordsExample)
	}
	return said.cron(monthly)
}

func (said phrase) cron(monthly bool) (string, error) {
	end, err := readClock(said.times[0])
	if err != nil {
		return "", err
	}
	if said.evening && end.hour < noonHour {
		return "", refusal.Newf(`%s reads as morning, not evening or night; write "fri 10:30pm", or "sat 1am" for late on Friday night.`,
			quote(said.times[0]))
	}
	if monthly && bits.OnesCount64(uint64(said.days)) > 1 {
		return "", refusal.Newf(`Name one weekday, as in %s. For a date, use cron: "0 22 1 * *" is 22:00 on the 1st.`, monthlyExample)
	}
	if end.hour == endOfDayHour {
		if monthly {
			return "", refusal.Newf("Midnight begins the next day, which may be in another week of the month; write 23:59.")
		}
		said.days, end.hour = said.days.dayAfter(), 0
	}
	days := "*"
	if said.days != everyDay {
		days = said.days.cronList()
	}
	return fmt.Sprintf("%d %d * * %s", end.minute, end.hour, days), nil
}

func readPhrase(tokens []string) (phrase, error) {
	var said phrase
	for i, token := range tokens {
		day, isDay := weekdayNamed(token)
		switch {
		case isDay:
			said.days |= 1 << day
		case slices.Contains(eveningWords, token) || dayGroups[token] != 0:
			said.days |= dayGroups[token]
			said.evening = said.evening || slices.Contains(eveningWords, token)
		case slices.Contains(rangeWords, token):
			said.days |= daysBetween(tokens[:i], tokens[i+1:])
		case isClock(token):
			said.times = append(said.times, token)
		case !slices.Contains(fillers, token):
			return phrase{}, refusal.Newf("I don't understand %s; give just the weekday and time, such as %s, or cron, such as %s.",
				quote(token), wordsExample, cronExample)
		}
	}
	return said, nil
}

// daysBetween is empty unless a day stands on each side: the dash in
// "Friday - 22:30" is only punctuation.
func daysBetween(before, after []string) weekdays {
	// The stop in "mon. - fri." belongs to the day's name.
	if n := len(before); n > 0 && before[n-1] == "." {
		before = before[:n-1]
	}
	if len(before) == 0 || len(after) == 0 {
		return 0
	}
	from, fromIsDay := weekdayNamed(before[len(before)-1])
	to, toIsDay := weekdayNamed(after[0])
	if !fromIsDay || !toIsDay {
		return 0
	}
	return weekdaySpan(from, to)
}
