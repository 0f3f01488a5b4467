package sheetfile

import (
	"encoding/csv"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/textfile"
)

// A row is the cells of one line of a table, without the empty ones at its end.
type row struct {
	line  int
	cells []string
}

func (r row) cell(at int) string {
	if at < 0 || at >= len(r.cells) {
		return ""
	}
	return r.cells[at]
}

func (r row) filled() []string { return prose.Given(r.cells...) }

// whole is the row as something that was not understood.
func (r row) whole() Entry { return Entry{line: r.line, Value: strings.Join(r.filled(), ", ")} }

func count(cells []string, matches func(string) bool) (found int) {
	for _, cell := range cells {
		if matches(cell) {
			found++
		}
	}
	return found
}

var (
	separatorLine = regexp.MustCompile(`^(?i)"?sep=."?\n`)
	curlyCell     = textfile.Replacing(`(?m)(^|[,;\t|])[“„]([^“”"\n]*)[”“]`, `$1"$2"`)
	drawnRule     = regexp.MustCompile(`^[-=:+_]{3,}$`)
	numberCell    = regexp.MustCompile(`(?m)(^|[^\d\s])[ ]*[,;\t|][ "]*\d+%?[ "]*([,;\t|]|$)`)
)

// isTable reports whether a number has a cell to itself, which in typed text it never has.
func isTable(text string) bool { return numberCell.MatchString(text) }

// splitRows cuts a table at the separator that leaves most labels and numbers in cells of their own.
// It is not ok if that leaves too many.
func splitRows(text string, known vocabulary) (best []row, ok bool) {
	text, most := curlyCell(separatorLine.ReplaceAllString(text, "\n")), -1
	for _, separator := range ",;\t|" {
		rows, fits := rowsAt(text, separator)
		score := 0
		for _, each := range rows {
			if len(each.cells) > 1 {
				score += count(each.filled(), func(cell string) bool { return isNumber(cell) || known.has(cell) })
			}
		}
		if score > most {
			best, most, ok = rows, score, fits
		}
	}
	return best, ok
}

func rowsAt(text string, separator rune) (rows []row, fits bool) {
	room := maxValues
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	// With lazy quotes and any number of cells, the only error is the end of the text.
	for cells, err := reader.Read(); err == nil; cells, err = reader.Read() {
		last := 0
		for at, cell := range cells {
			cells[at] = asTyped(strings.TrimSpace(cell))
			if drawnRule.MatchString(cell) {
				cells[at] = ""
			}
			if cells[at] != "" {
				last, room = at+1, room-1
			}
		}
		if room < 0 || last > maxValues {
			return rows, false
		}
		if line, _ := reader.FieldPos(0); last > 0 {
			rows = append(rows, row{line, cells[:last]})
		}
	}
	return rows, true
}

func startsWithLetter(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first)
}

// asText marks a cell that a spreadsheet could take for a formula, a number or a date.
func asText(cell string) string {
	if startsWithLetter(cell) {
		return cell
	}
	return "'" + cell
}

// asTyped undoes asText.
func asTyped(cell string) string {
	if rest, marked := strings.CutPrefix(cell, "'"); marked && !startsWithLetter(rest) {
		return rest
	}
	return cell
}
