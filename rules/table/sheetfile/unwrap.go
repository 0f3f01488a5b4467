package sheetfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lawspeaker/rules/table"
)

// fullLine is the least that a column of print holds. A shorter line was ended by its writer.
const fullLine = 30

var (
	onlyNumber   = regexp.MustCompile(`^[+-]?\d+ ?%?[.,]?$`)
	startsFigure = regexp.MustCompile(`^(?:\(|\d+ ?%|\d+(?:[,;]|\s+[(\p{Lu}]|\.$|\. \pL+[ :]\D))`)
	awaitsFigure = regexp.MustCompile(`[\pL):]$`)
	runsOn       = regexp.MustCompile(`(?:[,;]|\sand|\([^)]*)$`)
	brokenWord   = regexp.MustCompile(`\pL[-\x{ad}]$`)
	lastWord     = regexp.MustCompile(`\pL+$`)
	firstWord    = regexp.MustCompile(`^\pL+`)
)

// A wrapping is the paragraph that is being put together.
type wrapping struct {
	vocabulary
	// last is its latest line, and label the latest label in it.
	last, label string
	// lists is set if that label stood alone, with its entries on the lines below.
	lists bool
}

// unwrap joins the lines that a page or a table has broken. Each paragraph keeps the number of its first line.
func (v vocabulary) unwrap(text string) string {
	var paragraphs [][]string
	open, w := -1, wrapping{vocabulary: v}
	lines := strings.Split(text, "\n")
	for at, line := range lines {
		paragraphs = append(paragraphs, nil)
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		joint, joins := w.joint(line, at > 0 && strings.TrimSpace(lines[at-1]) == "")
		if !joins || open < 0 {
			open, joint, w = at, "", wrapping{vocabulary: v}
		} else if last := &paragraphs[open][len(paragraphs[open])-1]; joint == "" {
			*last = strings.TrimRight(*last, "-\u00ad")
		}
		paragraphs[open] = append(paragraphs[open], joint+bullet.ReplaceAllString(line, ""))
		w.pass(line)
	}
	for at, paragraph := range paragraphs {
		lines[at] = strings.Join(paragraph, "")
	}
	return strings.Join(lines, "\n")
}

func (w *wrapping) pass(line string) {
	w.last = line
	if alone := strings.Trim(line, ornaments+":#"); w.isAside(alone) || w.field(alone).List {
		w.label, w.lists = alone, !strings.Contains(alone, "(")
	} else if sections := w.sections(line); sections[len(sections)-1].label != "" {
		w.label = sections[len(sections)-1].label
	}
}

// joint returns what stands between the paragraph and a line that continues it.
func (w *wrapping) joint(next string, afterBlank bool) (joint string, joins bool) {
	switch {
	case onlyNumber.MatchString(next):
		return " ", awaitsFigure.MatchString(w.last)
	case w.field(w.last).Name != "" && !w.lists && !w.startsEntry(next):
		return ": ", !strings.ContainsFunc(w.last, unicode.IsDigit)
	case afterBlank:
		return "", false
	case brokenWord.MatchString(w.last) && startsLower(next):
		return "", true
	case w.splitsLabel(next):
		return " ", true
	case w.startsSection(next):
		return "", false
	case w.lists && strings.Trim(w.last, ornaments+":#") == w.label:
		return ": ", !w.startsEntry(next)
	case !bullet.MatchString(next) && w.breaksEntry(next):
		return " ", true
	default:
		return w.jointInList(next)
	}
}

func (w *wrapping) splitsLabel(next string) bool {
	first, second := lastWord.FindString(w.last), firstWord.FindString(next)
	// DEX SR is no field, but neither is a characteristic with no number.
	_, isCharacteristic := w.characteristics.Find(first)
	return first != "" && second != "" && (w.has(first+" "+second) || (isCharacteristic && strings.HasPrefix(second, "SR")))
}

func (w *wrapping) breaksEntry(next string) bool {
	if runsOn.MatchString(w.last) || (awaitsFigure.MatchString(w.last) && startsFigure.MatchString(next)) {
		return true
	}
	if strings.HasSuffix(w.last, ".") || w.field(w.label).List {
		return false
	}
	// A row of skills that ends in words has broken off in a name.
	entries := w.entries(w.last)
	last := len(entries) - 1
	return last > 0 && entries[last].Label == "" && isNumber(entries[last-1].Value) && lastWord.MatchString(w.last) &&
		(!w.startsWithLabel(next) || table.IsOfKnownKind(firstWord.FindString(next)))
}

// jointInList continues spells, and whatever is kept as it is written.
func (w *wrapping) jointInList(next string) (joint string, joins bool) {
	list, first := w.field(w.label), piece.FindString(next)
	isSpells := w.isSpells(w.label)
	claims := func(entry string) bool { return isSpells && list.Claims(strings.Trim(entry, ". ")) }
	isWords := isProse(w.last) || w.isWords(w.label)
	isFull := len(w.last) >= fullLine || startsLower(next)
	switch {
	case strings.HasSuffix(w.last, "."):
		return "", false
	case claims(lastWord.FindString(w.last) + " " + first):
		if lastWord.MatchString(w.last) {
			return " ", true
		}
		return ", ", true
	case claims(first):
		return ", ", true
	case isWords && len(w.last) >= fullLine && startsLower(next) && !w.isFigure(next):
		return " ", true
	case w.startsEntry(next):
		return "", false
	case w.lists:
		return ", ", true
	case isSpells:
		return " ", isFull && lastWord.MatchString(w.last)
	default:
		return " ", isFull && isWords
	}
}

// isWords reports a label whose value is kept as it is written.
func (v vocabulary) isWords(label string) bool {
	return label != "" && (v.isAside(label) || v.field(label).Name == table.DescriptionField || (!v.has(label) && !is(heading, label)))
}

func (v vocabulary) startsSection(line string) bool {
	line = strings.Trim(bullet.ReplaceAllString(line, ""), ornaments+"#")
	return sectionLabel.MatchString(line) || is(heading, line) || v.field(line).List || (v.isAside(line) && !strings.Contains(line, "("))
}

func (v vocabulary) startsEntry(line string) bool {
	return v.startsSection(line) || v.startsWithLabel(bullet.ReplaceAllString(line, ""))
}

func startsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

// zipCharacteristics gives a row of their names the numbers of the row below.
func (v vocabulary) zipCharacteristics(lines []string) {
	isOther := func(word string) bool {
		_, is := v.characteristics.Find(word)
		return !is
	}
	above := 0
	for at, line := range lines {
		values := strings.Fields(line)
		if len(values) == 0 {
			continue
		}
		labels := strings.Fields(lines[above])
		isMatch := len(labels) > 1 && len(labels) == len(values) && count(values, isNumber) == len(values)
		if isMatch && !slices.ContainsFunc(labels, isOther) {
			for column := range labels {
				labels[column] += " " + values[column]
			}
			lines[above], lines[at] = strings.Join(labels, ", "), ""
		}
		above = at
	}
}
