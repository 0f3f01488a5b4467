package sheetfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	typedNumber = `[+-]?\d(?:[\d.,]*\d)?(?: ?%)?`
	// maxLabelWords is the most in the name of a list.
	maxLabelWords = 2
	// ornaments surround a label or a value without being part of it.
	ornaments = " \t\u00a0\"'“”‘’„*_`"
)

var (
	bullet = regexp.MustCompile(`^\s*(?:[-*•–>]+|\d+[.)])\s+`)
	// A piece ends at a separator that is neither in brackets nor among the digits of a number.
	piece = regexp.MustCompile(`(?:\([^()]*\)|\d(?:,\d+)+|[^,;|·•\n])+`)
	pair  = regexp.MustCompile(`((?:\([^()]*\pL[^()]*\)|[^\d:=])+?)(?:\s*[:=]|\s[-–—]\s|\.{2,})?` +
		`[\s"“”*]*\(?(` + typedNumber + `)[)"“”*]*(?:\s+|$)`)
	labelled = regexp.MustCompile(`^((?:\([^()]*\)|[^:=])+?)\s*[:=](.*)$`)
	// An operator stands between a label and its number, and belongs to the value: "Scan+d6" is not Scan 6.
	operator     = regexp.MustCompile(`(?i)(?:[+/×÷~≈±^<]\s*=?\s*[dx]?|[-*]=\s*d?|(?:^|[\s*-])[dx]|\s[x×]\s+|\s[–—]|\s\.)$`)
	times        = regexp.MustCompile(`^[^*]+?(\*|\s\*\s+)$`)
	drawnLines   = regexp.MustCompile(`\||[-=_]{3,}`)
	dash         = regexp.MustCompile(`[-–—]\s*$`)
	joiningWords = regexp.MustCompile(`^(?i)(and|&)\s+`)
)

// Entries reads typed text such as "Hide 17, Spot: 15, armor heavy". What it cannot read has no label.
func Entries(sheet table.Sheet, text string) []Entry { return vocabularyOf(sheet).entries(text) }

func (v vocabulary) entries(text string) (entries []Entry) {
	for at, line := range strings.Split(strings.ReplaceAll(narrow(text), "\u00a0", " "), "\n") {
		var list table.Field
		for _, typed := range piece.FindAllString(bullet.ReplaceAllString(line, ""), -1) {
			if entry := strings.Trim(typed, ". "); list.Claims != nil && list.Claims(entry) {
				entries[len(entries)-1].Value += ", " + entry
				continue
			}
			for _, entry := range v.read(joiningWords.ReplaceAllString(strings.TrimSpace(strings.TrimRight(typed, ". ")), "")) {
				entry.line = at + 1
				if entry.Label == "" && (list.List || (list.Name == table.NameField && v.isEpithet(entry.Value))) {
					entries[len(entries)-1].Value += ", " + entry.Value
				} else {
					entries, list = append(entries, entry), v.field(entry.Label)
				}
			}
		}
	}
	return entries
}

// isEpithet reports words that carry on a name, as in "Bob, son of Al".
func (v vocabulary) isEpithet(text string) bool {
	return !strings.ContainsFunc(text, unicode.IsDigit) && !v.startsWithLabel(text)
}

func entryOf(label, value string) Entry {
	return Entry{Label: usualLabel(joiningWords.ReplaceAllString(strings.Trim(label, ornaments), "")), Value: bare(value)}
}

// bare takes off ornaments, but leaves the quotes of Bob "the Red".
func bare(value string) string {
	if inner := strings.Trim(value, ornaments); !strings.ContainsAny(inner, `"“”`) {
		return inner
	}
	return strings.TrimSpace(value)
}

// read takes one piece apart. It holds several entries if only spaces are between them.
func (v vocabulary) read(typed string) []Entry {
	if names.Fold(typed) == "" || (is(heading, typed) && !v.has(typed)) {
		return nil
	}
	parts := labelled.FindStringSubmatch(typed)
	if parts != nil && is(heading, parts[1]) && !v.has(parts[1]) {
		return v.readPlain(strings.TrimSpace(parts[2]))
	}
	return v.readPlain(typed)
}

func (v vocabulary) readPlain(typed string) (entries []Entry) {
	covered := 0
	for _, at := range pair.FindAllStringSubmatchIndex(typed, -1) {
		entries = append(entries, v.readPair(typed[at[2]:at[3]], typed[at[2]:at[4]], typed[at[4]:at[5]]))
		covered += at[1] - at[0]
	}
	if covered == len(typed) {
		return entries
	}
	if parts := labelled.FindStringSubmatch(typed); parts != nil && bare(parts[2]) != "" {
		return []Entry{entryOf(parts[1], parts[2])}
	}
	words := strings.Fields(typed)
	for cut := min(len(words)-1, names.MaxLength); cut > 0; cut-- {
		label, value := strings.Join(words[:cut], " "), strings.Join(words[cut:], " ")
		if slices.Contains([]string{table.None, "yes", "no"}, strings.ToLower(value)) || (v.field(label).Name != "" && !v.has(typed)) {
			return []Entry{entryOf(label, value)}
		}
	}
	return []Entry{{Value: bare(typed)}}
}

// readPair reads a label and its number. Lead is the label with all else that stands before the number.
func (v vocabulary) readPair(label, lead, number string) Entry {
	if start := operatorIn(lead); start > 0 {
		sign := strings.NewReplacer("–", "-", "—", "-").Replace(lead[start:])
		return Entry{Label: entryOf(strings.TrimRight(lead[:start], ":= "), "").Label, Value: strings.TrimSpace(sign + number)}
	}
	entry := entryOf(label, number)
	unsigned := unicode.IsDigit(rune(number[0]))
	entry.dashed = unsigned && dash.MatchString(lead)
	if v.has(entry.Label) {
		return entry
	}
	// In "armor head 5", the number is that of an entry in a list.
	words := strings.Fields(entry.Label)
	for cut := 1; cut < min(len(words), maxLabelWords+1); cut++ {
		list, rest := v.field(strings.Join(words[:cut], " ")), strings.Join(words[cut:], " ")+" "+entry.Value
		if list.Claims != nil && unsigned && list.Claims(strings.TrimPrefix(rest, "+")) {
			return Entry{Label: list.Name, Value: strings.TrimPrefix(rest, "+"), amends: true}
		}
	}
	return entry
}

// operatorIn returns where the operator at the end of a text starts, or 0. One star multiplies, and more are emphasis.
func operatorIn(lead string) int {
	if found := operator.FindStringIndex(lead); found != nil {
		return found[0]
	}
	if found := times.FindStringSubmatchIndex(lead); found != nil {
		return found[2]
	}
	return 0
}

func (r *reading) readText(text string) (entries []Entry, err error) {
	if len(piece.FindAllStringIndex(text, maxValues+1)) > maxValues {
		return nil, errTooLong
	}
	if r.isBlock {
		text = drawnLines.ReplaceAllString(text, " ")
	}
	lines := strings.Split(strings.ReplaceAll(text, "\t", "  "), "\n")
	r.known.zipCharacteristics(lines)
	top := max(0, slices.IndexFunc(lines, func(line string) bool { return names.Fold(line) != "" }))
	title, rest := r.known.cutBeforeCharacteristics(lines[top])
	// A stat block's title is its name, where another text's may be anything.
	isName := r.isBlock || rest != ""
	if !isName {
		title, rest = r.known.cutBeforeFigures(title)
	}
	// A lone word above a number is a skill, in a table that was pasted cell by cell.
	below := strings.Fields(strings.Join(lines[top+1:], " "))
	isAlone := !r.isBlock && rest == "" && (len(below) == 0 || onlyNumber.MatchString(below[0]))
	epithet, hasTitle := "", false
	if !isAlone {
		epithet, hasTitle = r.readTitle(title)
	}
	lines[top] = prose.Join("; ", prose.If(!hasTitle, title), rest)
	for at, line := range strings.Split(r.known.unwrap(strings.Join(lines, "\n")), "\n") {
		entries = append(entries, onLine(at+1, r.known.paragraph(line))...)
	}
	if hasTitle {
		entries = r.withTitle(Entry{Value: strings.TrimSpace(title), line: top + 1}, epithet, isName, entries)
	}
	return entries, nil
}

func onLine(number int, entries []Entry) []Entry {
	for at := range entries {
		entries[at].line = number
	}
	return entries
}
