package sheetfile

import (
	"fmt"
	"slices"
	"strings"
)

// A grid reads a table from the top: labels with their values beside them, or a row of labels with the values below.
type grid struct {
	*reading
	entries []Entry
	// header is the last row that named the columns, and columns are those of it that are read.
	header  row
	columns []columnPair
	// top is the title of a stat block, and epithet what follows the name in it.
	top     Entry
	epithet string
}

func (r *reading) readTable(text string) ([]Entry, error) {
	g := &grid{reading: r}
	rows, ok := splitRows(text, g.known)
	if !ok {
		return nil, errTooLong
	}
	for rows = g.skipTitles(rows); len(rows) > 0; {
		switch first, columns := rows[0], columnsOf(rows[0]); {
		case g.runsAcross(rows):
			rows = g.readAcross(rows)
		case columns != nil:
			g.header, g.columns, rows = first, columns, rows[1:]
		default:
			g.readRow(first)
			rows = rows[1:]
		}
	}
	if g.top.Value != "" {
		return g.withTitle(g.top, g.epithet, true, g.entries), nil
	}
	return g.entries, nil
}

// skipTitles passes over what stands above the first header or known label.
func (g *grid) skipTitles(rows []row) []row {
	isOfSheet := func(cell string) bool { return g.known.has(cell) || g.known.isAside(cell) || g.known.isFigure(cell) }
	start := slices.IndexFunc(rows, func(each row) bool { return columnsOf(each) != nil || count(each.cells, isOfSheet) > 0 })
	for at, each := range rows[:max(0, start)] {
		// With no header to say otherwise, a word and a number are a skill that the book lacks.
		headed, cells := columnsOf(rows[start]) != nil || g.runsAcross(rows[start:]), each.filled()
		if !headed && (count(cells, isNumber) > 0 || (len(cells) == 1 && g.isTyped(cells[0]))) {
			return rows[at:]
		}
		if len(cells) == 1 && is(heading, cells[0]) {
			continue
		}
		if at == 0 && len(cells) == 1 {
			if epithet, is := g.readTitle(cells[0]); is && g.isBlock {
				g.top, g.epithet = each.whole(), epithet
				continue
			}
		}
		g.notes = append(g.notes, each.whole().quote()+" is taken for a title.")
	}
	return rows[max(0, start):]
}

// runsAcross reports whether the first row is labels, with their values in the second.
func (g *grid) runsAcross(rows []row) bool {
	labels := rows[0]
	if len(rows) < 2 || count(labels.cells, isNumber) > 0 || count(labels.cells, g.known.has) < 2 {
		return false
	}
	first := slices.IndexFunc(labels.cells, g.known.has)
	// "Name,Hide" above "STR,12" is someone called Hide.
	return !g.known.has(rows[1].cell(first)) || count(labels.cells, g.known.has) > 2+count(rows[1].cells, g.known.has)
}

func (g *grid) readAcross(rows []row) (rest []row) {
	labels, values := rows[0], rows[1]
	for at := range max(len(labels.cells), len(values.cells)) {
		switch label, value := labels.cell(at), values.cell(at); {
		case label == "" && value != "":
			cause := fmt.Sprintf("column %d has no name above it.", at+1)
			g.entries = append(g.entries, Entry{line: values.line, Value: value, cause: cause})
		case label != "":
			g.add(values, label, value)
		}
	}
	for rest = rows[2:]; len(rest) > 0 && g.continuesAcross(labels, rest); rest = rest[1:] {
		if is(totalLabel, rest[0].filled()[0]) {
			g.passOver(rest[0], rest[0].whole().Value)
			continue
		}
		more := rest[0].whole()
		more.cause = fmt.Sprintf("this is a second row of values under line %d, and a file holds one character.", labels.line)
		g.entries = append(g.entries, more)
	}
	return rest
}

func (g *grid) continuesAcross(labels row, rows []row) bool {
	cells := rows[0].filled()
	return count(cells, isNumber) > 0 && !g.known.has(cells[0]) && (len(cells) > 2 || len(labels.filled()) == 2)
}

func (g *grid) add(from row, label, value string) {
	switch {
	case value == "" && g.known.field(label).Name != "":
	case value == "" && is(heading, label):
	case value == "":
		g.notes = append(g.notes, Entry{line: from.line, Label: label}.quote()+" has no value, and is passed over.")
	case is(heading, label) && g.isTyped(piece.FindString(value)):
		g.entries = append(g.entries, onLine(from.line, g.known.paragraph(value))...)
	case is(totalLabel, label):
		g.passOver(from, label+" "+value)
	default:
		g.entries = append(g.entries, Entry{line: from.line, Label: usualLabel(strings.TrimSuffix(label, ":")), Value: value})
	}
}

func (g *grid) passOver(from row, text string) {
	g.notes = append(g.notes, Entry{line: from.line, Value: text}.quote()+" is no part of a sheet, and is passed over.")
}
