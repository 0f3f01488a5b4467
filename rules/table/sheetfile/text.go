package sheetfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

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
	dash         = regexp.MustCompile(`[-–—]\s*$`)
	joiningWords = regexp.MustCompile(`^(?i)(and|&)\s+`)
)

// Entries reads typed text such as "Hide 17, Spot: 15, armor heavy". What it cannot read has no label.
func Entries(sheet table.Sheet, text string) []Entry {
	known := vocabularyOf(sheet)
	var entries []Entry
	for at, line := range strings.Split(strings.ReplaceAll(narrow(text), "\u00a0", " "), "\n") {
		var list table.Field
		for _, typed := range piece.FindAllString(bullet.ReplaceAllString(line, ""), -1) {
			if entry := strings.Trim(typed, ". "); list.Claims != nil && list.Claims(entry) {
				entries[len(entries)-1].Value += ", " + entry
				continue
			}
			for _, entry := range known.read(joiningWords.ReplaceAllString(strings.TrimSpace(strings.TrimRight(typed, ". ")), "")) {
				entry.line = at + 1
				if entry.Label == "" && list.List {
					entries[len(entries)-1].Value += ", " + entry.Value
				} else {
					entries, list = append(entries, entry), known.field(entry.Label)
				}
			}
		}
	}
	return entries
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

func (r *reading) readText(text string) error {
	if len(piece.FindAllStringIndex(text, maxValues+1)) > maxValues {
		return errTooLong
	}
	entries := Entries(r.sheet, text)
	if len(entries) > 1 && entries[0].Label == "" && r.takeTitle(entries[0], vocabularyOf(r.sheet)) {
		if slices.ContainsFunc(entries, func(entry Entry) bool { return strings.EqualFold(entry.Label, table.NameField) }) {
			r.notes = append(r.notes, entries[0].quote()+" is taken for a title.")
		}
		entries = entries[1:]
	}
	err := r.apply(entries, r.forgiving)
	if len(r.unlisted) > 0 {
		r.notes = append(r.notes, fmt.Sprintf("Taken for new skills: %.300s.", strings.Join(r.unlisted, ", ")))
	}
	return err
}

// takeTitle keeps a first line that could be the character's name.
func (r *reading) takeTitle(entry Entry, known vocabulary) bool {
	title, err := names.Tidy("character", strings.TrimLeft(entry.Value, "# "))
	if err != nil || known.has(title) || strings.ContainsFunc(title, unicode.IsDigit) {
		return false
	}
	r.title = title
	return true
}
