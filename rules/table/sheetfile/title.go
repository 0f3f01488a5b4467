package sheetfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	epithetMark  = regexp.MustCompile(`\s*(?:[,(]|\s[-–—]\s)\s*`)
	abbreviation = regexp.MustCompile(`\b(\pL{3})[ :=]+\d`)
)

// cutBeforeCharacteristics parts "ORLA STR 11 CON 13" after the name.
func (v vocabulary) cutBeforeCharacteristics(line string) (before, after string) {
	found := slices.DeleteFunc(abbreviation.FindAllStringSubmatchIndex(line, -1), func(at []int) bool {
		_, is := v.characteristics.Find(line[at[2]:at[3]])
		return !is
	})
	if len(found) < 2 || strings.ContainsFunc(line[:found[0][0]], unicode.IsDigit) {
		return line, ""
	}
	return strings.TrimRight(line[:found[0][0]], " :,;-–—"), line[found[0][0]:]
}

// cutBeforeFigures parts "Orla, Hide 17" after the name.
func (v vocabulary) cutBeforeFigures(line string) (before, after string) {
	for _, at := range piece.FindAllStringIndex(line, -1) {
		if entries := v.entries(line[at[0]:at[1]]); len(entries) > 0 && entries[0].Label != "" {
			if at[0] == 0 {
				break
			}
			return strings.TrimRight(line[:at[0]], " ,;|·•"), line[at[0]:]
		}
	}
	return line, ""
}

// readTitle takes a first line that could be the character's name, and returns what follows the name in it.
func (r *reading) readTitle(line string) (epithet string, is bool) {
	line = strings.Trim(line, ornaments+"#")
	entries := r.known.entries(line)
	hasLabel := func(entry Entry) bool { return entry.Label != "" && (!r.isBlock || r.known.has(entry.Label)) }
	if len(entries) == 0 || slices.ContainsFunc(entries, hasLabel) || sectionLabel.MatchString(line) {
		return "", false
	}
	parts := append(epithetMark.Split(line, 2), "")
	// A bestiary lists a Giant Boar as "Boar, Giant".
	if kind := parts[1]; r.isBlock && parts[0]+", "+kind == line && parts[0] != strings.ToUpper(parts[0]) &&
		!strings.Contains(kind, " ") && !startsLower(kind) {
		parts = []string{kind + " " + parts[0], ""}
	}
	if !strings.Contains(parts[1], "(") {
		parts[1] = strings.TrimSuffix(parts[1], ")")
	}
	return parts[1], r.takeTitle(parts[0])
}

func (r *reading) takeTitle(text string) bool {
	title, err := names.Tidy("character", strings.TrimLeft(text, "# "))
	if err != nil || r.known.has(title) || (!r.isBlock && strings.ContainsFunc(title, unicode.IsDigit)) {
		return false
	}
	// Books set a name in capitals.
	r.title = evenCase(title)
	return true
}

// withTitle says what has become of a title, now that the other entries are known.
func (r *reading) withTitle(title Entry, epithet string, isName bool, entries []Entry) []Entry {
	has := func(field string) bool {
		return slices.ContainsFunc(entries, func(entry Entry) bool { return strings.EqualFold(entry.Label, field) })
	}
	switch {
	case has(table.NameField):
		r.notes = append(r.notes, title.quote()+" is taken for a title.")
		return entries
	case epithet != "" && has(table.DescriptionField):
		r.keep("", epithet)
	case epithet != "":
		entries = append(entries, Entry{Label: table.DescriptionField, Value: epithet, line: title.line})
	}
	if isName {
		entries = append(entries, Entry{Label: table.NameField, Value: r.title, line: title.line})
	}
	return entries
}
