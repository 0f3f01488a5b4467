package sheetfile

import (
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	// A sentence has at least so many words, and so many of them are small.
	sentenceWords, sentenceSmallWords = 5, 2
	// levelDigits tells a skill's level from a spell's points.
	levelDigits = 2
)

var (
	// A label may have a figure of its own, as in "Spirit Magic (60%):" or "Agility +5:".
	sectionLabel = regexp.MustCompile(`^[*_]*(\pL[\pL /'&-]{0,30}?)\s*(\([^()]*\d[^()]*\)|[+−-]\d+%?)?[*_]*\s*:[*_]*\s*`)
	sectionEnd   = regexp.MustCompile(`[\pL\d%)]\.\s+|([,;])\s*`)
	figureEnd    = regexp.MustCompile(`([\d%)]|\d ?\pL{1,4})(?:\.\s+|\s{2,})(\p{Lu})`)
	smallWord    = regexp.MustCompile(`(?i)\b(?:the|an?|of|is|are|was|has|his|her|its|their|he|she|it|they|with|to|in|on|at|when|if|` +
		`will|for|by|from|who|but|not|can)\b`)
	namedLevel = regexp.MustCompile(`^\p{Lu}[\pL ()]+ \d+%?(?:[,;.]|$)`)
	// inWords is a value that is no figure, though it may start with a count.
	inWords      = regexp.MustCompile(`^(?:\d+ +)?\pL`)
	anyDice      = regexp.MustCompile(`(?i)\b` + someDice)
	endsInFigure = regexp.MustCompile(`\d[%).\s]*$`)
	// A dicedFigure has dice for its value, which no other label's pair can stand beside.
	dicedFigure = regexp.MustCompile(`(?i)\b(db|(?:damage |dmg )?bonus|damage modifier|spirit combat damage)[\s:=]*` +
		`([+-]?\s?` + someDice + `|none\b)`)
)

// A section is a stretch of a paragraph, with the label before it if it has one.
type section struct{ label, figure, body string }

func (s section) isWhole() bool { return s.label != "" && s.body != "" }

// sections cuts a paragraph wherever a sentence starts with a label, and before spells or an aside. There is always one.
func (v vocabulary) sections(text string) (found []section) {
	start := 0
	for _, at := range sectionEnd.FindAllStringSubmatchIndex(text, -1) {
		next, isComma := sectionLabel.FindStringSubmatch(text[at[1]:]), at[2] >= 0
		if next != nil && (!isComma || v.isSpells(next[1]) || v.isAside(next[1])) {
			found, start = append(found, v.section(strings.TrimRight(text[start:at[1]], ",; "))), at[1]
		}
	}
	return append(found, v.section(text[start:]))
}

func (v vocabulary) section(text string) section {
	if parts := sectionLabel.FindStringSubmatch(text); parts != nil {
		return section{label: parts[1], figure: parts[2], body: strings.TrimLeft(text[len(parts[0]):], ": ")}
	}
	if first, rest, _ := strings.Cut(text, " "); v.isAside(first) && startsWithLetter(rest) {
		return section{label: first, body: rest}
	}
	return section{body: text}
}

// paragraph reads one line of a sheet, or several that have been joined.
func (v vocabulary) paragraph(text string) (entries []Entry) {
	for _, each := range v.sections(narrow(strings.TrimSpace(text))) {
		entries = append(entries, v.readSection(each)...)
	}
	for at := range entries {
		entries[at].typed = true
	}
	return entries
}

func (v vocabulary) readSection(s section) []Entry {
	list := v.field(s.label)
	switch {
	case s.label == "" && isProse(s.body) && !v.startsWithLabel(s.body):
		return []Entry{{Label: table.NotesField, Value: s.body}}
	case s.label == "":
		return v.figures(s.body)
	case v.isGroup(s):
		// A category's bonus is already in the skills that follow it.
		return v.readSection(v.section(s.body))
	case s.figure != "":
		figure := Entry{Label: table.NotesField, Value: s.label + " " + s.figure}
		return append(v.readSection(section{label: s.label, body: s.body}), figure)
	case v.isSpells(s.label):
		return v.runOf(s, func(entry string) bool { return !list.Claims(entry) && v.isSkillLike(entry) })
	case v.isAside(s.label) || ((v.isWords(s.label) || is(belongings, s.label)) && inWords.MatchString(s.body) && !v.isFigure(s.body) &&
		!v.isPair(s)):
		return v.runOf(s, v.isFigure)
	default:
		return v.figures(s.label + ": " + s.body)
	}
}

func (v vocabulary) isSpells(label string) bool {
	return v.field(label).Magic && v.field(label).Claims != nil
}

// isPair reports a label with its number, and another's after that, as in "Troll Lore: 20 Hide: 15".
func (v vocabulary) isPair(s section) bool {
	entries := v.read(s.label + ": " + piece.FindString(s.body))
	return len(entries) > 0 && isNumber(entries[0].Value)
}

// isGroup reports a label that only gathers what follows it, as "Skills" or "Perception" does.
func (v vocabulary) isGroup(s section) bool {
	if v.has(s.label) || v.isAside(s.label) {
		return false
	}
	inner := v.section(s.body)
	if is(belongings, s.label) {
		return v.isFigure(s.body)
	}
	return is(heading, s.label) || v.isFigure(s.body) || v.has(inner.label) || namedLevel.MatchString(s.body)
}

func (v vocabulary) figures(text string) []Entry {
	text = figureEnd.ReplaceAllString(text, "$1; $2")
	return v.entries(dicedFigure.ReplaceAllString(text, "; $1: $2;"))
}

// runOf gives a label all the pieces up to the first that ends it.
func (v vocabulary) runOf(s section, ends func(piece string) bool) []Entry {
	for _, at := range piece.FindAllStringIndex(s.body, -1) {
		if at[0] > 0 && ends(strings.Trim(s.body[at[0]:at[1]], ". ")) {
			return append([]Entry{entryOf(s.label, strings.TrimRight(s.body[:at[0]], ",;|·• "))}, v.figures(s.body[at[0]:])...)
		}
	}
	if s.body == "" {
		return nil
	}
	return []Entry{entryOf(s.label, strings.TrimRight(s.body, ". "))}
}

// isFigure reports whether a text starts with one of the game's labels and its value. The rune "Movement 75%" is not Move.
func (v vocabulary) isFigure(text string) bool {
	first := strings.Trim(piece.FindString(text), ". ")
	entries := v.read(first)
	if len(entries) == 0 || !v.has(entries[0].Label) {
		return false
	}
	field := v.field(entries[0].Label)
	if strings.HasSuffix(entries[0].Value, "%") {
		return field.Name == ""
	}
	return isNumber(entries[0].Value) || strings.Contains(first, ":") || field.List
}

// isSkillLike tells where a list of spells has ended. A spell that the game lacks has a number too, but a small one.
func (v vocabulary) isSkillLike(text string) bool {
	entries := v.read(text)
	if len(entries) == 0 || entries[0].Label == "" {
		return v.startsWithLabel(text) || anyDice.MatchString(text)
	}
	label, value := entries[0].Label, entries[0].Value
	return v.has(label) || table.IsOfKnownKind(label) || (isNumber(value) && len(value) >= levelDigits)
}

// isProse tells a sentence from a row of names with their figures.
func isProse(text string) bool {
	hasNoFigure := func(part string) bool { return !endsInFigure.MatchString(part) }
	return len(strings.Fields(text)) >= sentenceWords && len(smallWord.FindAllString(text, sentenceSmallWords)) == sentenceSmallWords &&
		slices.ContainsFunc(names.Split(text), hasNoFigure)
}
