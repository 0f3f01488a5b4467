package schedule

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

// Words are what the GM said, sorted by what each part is about. No part has been judged yet.
type Words struct {
	// Days are weekdays, days of the month, a date, or a whole line of cron.
	Days         string
	Starts, Ends string
	Zone, From   string
	Every        int
	// Spans is set for hours such as "8pm-1am", whose Days are those of the start.
	Spans bool
}

// Edit is the edit that says the same.
func (w Words) Edit() Edit {
	edit := Edit{When: prose.Join(" ", w.Days, w.Ends), Starts: w.Starts, Zone: w.Zone, Every: w.Every, From: w.From}
	if w.Spans {
		edit.When, edit.Starts = prose.Join(" ", w.Days, w.Starts+"-"+w.Ends), ""
	}
	return edit
}

const (
	namedClockWords = `(?:12(?::00)? ?)?(?:noon|midday|midnight)\b`
	clockWords      = `\d+(?:[:.]\d+(?::\d\d)?|h\d*)?(?: ?[ap]\.?m\b)?`
	zoneWords       = `(?:africa|america|antarctica|asia|atlantic|australia|brazil|canada|europe|indian|pacific|us)/[\pL_/-]*\pL|` +
		`(?:utc|gmt) ?[-+−] ?\d\d?(?::?\d\d)?`
)

var (
	// Anything else that is visible becomes a token too, so nothing goes unread.
	tokenPattern = regexp.MustCompile(strings.Join(
		[]string{dateWords, `\d\d?(?:st|nd|rd|th)\b`, namedClockWords, clockWords, zoneWords, `[\pL_]+`, `\S`}, "|"))
	fromPattern = regexp.MustCompile(
		`\b(?:from|starting|beginning)(?: on| from)? ((?:[a-z]+,? )?(?:the )?(?:` + dateWords + `)|(?:next|this) [a-z]+|today|tomorrow)`)
	everyPattern = regexp.MustCompile(`\b(?:(?:every|each|once every) (\w+) weeks?|every other|alternat\w+(?: weeks?)?|` +
		`(?:every |once a )?fortnight(?:ly)?|bi-?weekly)\b`)
	bareOffsetPattern = regexp.MustCompile(` ([-+]\d\d:?\d\d)$`)
	stampPattern      = regexp.MustCompile(`(\d{4}-\d\d-\d\d)t(\d\d:\d\d(?::\d\d)?)(z|[-+]\d\d:?\d\d)?`)

	spellings = strings.NewReplacer("every day", "daily", "each day", "daily", "every night", "nightly", "each night", "nightly",
		"every evening", "nightly", "'s", "s", "’s", "s", "o'clock", "", "o’clock", "", "next week", "next_week")
	fillers    = strings.Fields("each on at and the of in time week weekly between , . / & + : ; @ ( )")
	startWords = strings.Fields("from starts starting start begins beginning")
	rangeWords = strings.Fields("- – — to through thru until till ends ending end")
	weekCounts = map[string]int{
		"other": 2, "two": 2, "second": 2, "2nd": 2, "three": 3, "third": 3, "3rd": 3, "four": 4, "fourth": 4, "4th": 4,
	}
)

// words sorts an edit. What its When says must agree with its other parts.
func (e Edit) words() (Words, error) {
	given := Words{Starts: tidied(e.Starts), Zone: strings.TrimSpace(e.Zone), From: tidied(e.From), Every: e.Every}
	text := tidied(e.When)
	switch {
	case strings.Contains(text, "tz="):
		return Words{}, refusal.Newf("The time zone has its own option; give only the day and time here, such as %s.", wordsExample)
	case strings.HasPrefix(text, "@"):
		return Words{}, refusal.Newf("Cron shortcuts like %s are not supported; try %s or %s.", quote(text), wordsExample, cronExample)
	case looksLikeCron(strings.Fields(text)):
		given.Days = text
		return given, nil
	}
	said, err := sortWords(text)
	if err != nil {
		return Words{}, err
	}
	switch {
	case differ(said.Starts, given.Starts):
		return Words{}, refusal.Newf("That gives two starts, %s and %s; keep one.", quote(said.Starts), quote(given.Starts))
	case differ(said.From, given.From):
		return Words{}, refusal.Newf("That gives two first dates, %s and %s; keep one.", quote(said.From), quote(given.From))
	case differ(said.Every, given.Every):
		return Words{}, refusal.Newf("That says every %d weeks, and the every option says %d; keep one.", said.Every, given.Every)
	}
	said.Starts, said.From, said.Every = cmp.Or(said.Starts, given.Starts), cmp.Or(said.From, given.From), cmp.Or(said.Every, given.Every)
	said.Zone, err = oneZone(said.Zone, given.Zone)
	return said, err
}

func tidied(text string) string { return strings.Join(strings.Fields(strings.ToLower(text)), " ") }

func differ[T comparable](one, other T) bool {
	var none T
	return one != none && other != none && one != other
}

// sortWords takes tidied text.
func sortWords(text string) (Words, error) {
	var s sorter
	text = stampPattern.ReplaceAllStringFunc(spellings.Replace(text), func(stamp string) string {
		parts := stampPattern.FindStringSubmatch(stamp)
		return parts[1] + " " + parts[2] + prose.If(parts[3] != "", " utc"+strings.TrimSuffix(parts[3], "z"))
	})
	text = bareOffsetPattern.ReplaceAllString(text, " utc$1")
	if from := fromPattern.FindStringSubmatch(text); from != nil {
		s.From, text = from[1], strings.Replace(text, from[0], " ", 1)
	}
	if every := everyPattern.FindStringSubmatch(text); every != nil {
		s.Every, text = weeksIn(every[1]), strings.Replace(text, every[0], " ", 1)
		if s.Every == 0 {
			return Words{}, refusal.Newf(`I don't understand %s; write it like "every 3 weeks".`, quote(every[0]))
		}
	}
	tokens := tokenPattern.FindAllString(monthPattern.ReplaceAllString(text, monthly), -1)
	for at, token := range tokens {
		s.sort(token, tokens[at+1:])
	}
	return s.finish()
}

// weeksIn reads the "3" of "every 3 weeks". With no such word it is a fortnight.
func weeksIn(word string) int {
	if count, err := strconv.Atoi(cmp.Or(word, "2")); err == nil {
		return count
	}
	return weekCounts[word]
}

// A sorter gathers tokens by what they say.
type sorter struct {
	Words
	days, times, unknown []string
	// part is the part of the day that was named, if any.
	part dayPart
	// starting is set if a word such as "from" came before the first time.
	starting bool
	// last is the last token that was a day or a time.
	last string
}

func (s *sorter) sort(token string, rest []string) {
	if part, named := dayParts[token]; named {
		s.part = part
	}
	switch {
	case isDayWord(token):
		s.days, s.last = append(s.days, token), token
	case isClock(token):
		s.times, s.last = append(s.times, token), token
	case token == "every":
		// Only in "every second Friday" does the word change the meaning.
		if len(rest) > 0 && ordinalNamed(rest[0]) != "" {
			s.days = append(s.days, token)
		}
	case slices.Contains(rangeWords, token):
		s.sortRange(rest)
	case slices.Contains(startWords, token):
		s.starting = s.starting || (len(s.times) == 0 && timeComesNext(rest))
	case dayParts[token] == anyTime && !slices.Contains(fillers, token):
		s.unknown = append(s.unknown, token)
	}
}

// sortRange passes over a dash that has no day or no time on each side: in "Friday - 22:30" it is only punctuation.
func (s *sorter) sortRange(rest []string) {
	_, fromDay := weekdayNamed(s.last)
	switch {
	case len(rest) == 0 || s.last == "":
	case fromDay && isWeekday(rest[0]):
		s.days = append(s.days, through)
	case !isDayWord(s.last) && timeComesNext(rest):
		s.Spans = true
	}
}

func timeComesNext(rest []string) bool {
	if len(rest) > 1 && rest[0] == "at" {
		rest = rest[1:]
	}
	return len(rest) > 0 && !isDayWord(rest[0]) && isClock(rest[0])
}

func (s *sorter) finish() (Words, error) {
	s.Days, s.Zone = strings.Join(s.days, " "), strings.Join(s.unknown, " ")
	if s.Zone != "" && !couldBeZone(s.Zone) {
		return Words{}, refusal.Newf(`I don't understand %s; give the day and time, such as %s or "13 March 8pm", or cron, such as %s.`,
			quote(s.unknown[0]), wordsExample, cronExample)
	}
	if len(s.times) == 0 {
		return s.Words, nil
	}
	first, err := s.part.settle(s.times[0])
	switch {
	case len(s.times) == 2 && s.Spans:
		s.Starts, s.Ends = first, s.times[1]
	case len(s.times) > 1:
		return Words{}, refusal.Newf(`That has more than one time or number; write it like "tue and thu 21:00", or "fri 7pm-10:30pm".`)
	case s.starting:
		s.Starts = first
	default:
		s.Ends = first
	}
	return s.Words, err
}
