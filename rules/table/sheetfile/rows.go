package sheetfile

import (
	"fmt"
	"slices"
	"strings"
)

// A columnPair is where a header says that labels and their values are.
type columnPair struct{ label, value int }

// columnsOf reads a header such as "Skill, Level". It returns nil for any other row.
func columnsOf(header row) (pairs []columnPair) {
	var labels, values []int
	for at, cell := range header.cells {
		switch {
		case isNumber(cell):
			return nil
		case is(labelHeader, cell):
			labels = append(labels, at)
		case is(valueHeader, cell) || cell == "%":
			values = append(values, at)
		}
	}
	if len(labels) == 0 || len(values) == 0 {
		return nil
	}
	// With more of one kind than of the other, nothing says which belong together, and the rows must speak for themselves.
	if len(labels) != len(values) {
		return []columnPair{}
	}
	for at := range labels {
		pairs = append(pairs, columnPair{labels[at], values[at]})
	}
	return pairs
}

func (g *grid) readRow(each row) {
	cells := each.filled()
	switch {
	case (len(cells) == 1 && g.known.section(cells[0]).isWhole()) || (count(cells, g.isTyped) == len(cells) && len(cells) > 0):
		for _, entry := range onLine(each.line, g.known.paragraph(strings.Join(cells, "; "))) {
			// A name in a table is taken as it is written.
			entry.typed = false
			g.entries = append(g.entries, entry)
		}
	case len(cells) == 1 && !isNumber(cells[0]):
		g.add(each, cells[0], "")
	case len(g.columns) > 0:
		g.readColumns(each)
	default:
		g.readPairs(each, g.labelFirst(cells))
	}
}

// isTyped reports whether a cell holds a label and its value together, as in "Hide 17".
func (g *grid) isTyped(cell string) bool {
	entries := g.known.read(cell)
	return len(entries) > 0 && entries[0].Label != "" && (g.known.has(entries[0].Label) || isNumber(entries[0].Value))
}

func (g *grid) readColumns(each row) {
	rest := row{each.line, slices.Clone(each.cells)}
	for _, pair := range g.columns {
		label, value := each.cell(pair.label), each.cell(pair.value)
		if label == "" {
			if value != "" {
				g.entries = append(g.entries, Entry{line: each.line, Value: value})
			}
		} else {
			// A list typed without quotes runs on into cells that have no header.
			for at := pair.value + 1; g.known.field(label).List && rest.cell(at) != "" && g.header.cell(at) == ""; at++ {
				value, rest.cells[at] = value+", "+rest.cells[at], ""
			}
			g.add(each, label, value)
		}
		for _, at := range []int{pair.label, pair.value} {
			if at < len(rest.cells) {
				rest.cells[at] = ""
			}
		}
	}
	for at, cell := range rest.cells {
		title := g.header.cell(at)
		note := fmt.Sprintf("The column \"%.60s\" is no part of a sheet, and is passed over.", title)
		switch {
		case cell == "" || is(groupHeader, title) || slices.Contains(g.notes, note):
		case title != "":
			g.notes = append(g.notes, note)
		case isNumber(cell) && at > g.columns[0].value:
			g.refuseNumbers(each)
		default:
			g.passOver(each, cell)
		}
	}
}

// labelFirst takes a section's name off the front of a row, and turns round one that has its value first.
func (g *grid) labelFirst(cells []string) []string {
	if len(cells) > 2 && !g.known.has(cells[0]) && !isNumber(cells[1]) &&
		(is(heading, cells[0]+"s") || is(heading, cells[0]) || g.known.has(cells[1])) {
		cells = cells[1:]
	}
	if len(cells) == 2 && !g.known.has(cells[0]) && (g.known.has(cells[1]) || (isNumber(cells[0]) && !isNumber(cells[1]))) {
		cells = []string{cells[1], cells[0]}
	}
	return cells
}

// readPairs reads a row without a header: a label and its value, then perhaps more of them, or a remark.
func (g *grid) readPairs(each row, cells []string) {
	for first := true; len(cells) > 0; first = false {
		width := 2
		for g.known.field(cells[0]).List && width < len(cells) && !g.known.has(cells[width]) && !isNumber(cells[width]) {
			width++
		}
		switch {
		case isNumber(cells[0]):
			g.refuseNumbers(each)
			return
		case len(cells) > 1 && (first || g.known.has(cells[0]) || isNumber(cells[1])):
			g.add(each, cells[0], strings.Join(cells[1:width], ", "))
			cells = cells[width:]
		default:
			g.passOver(each, cells[0])
			cells = cells[1:]
		}
	}
}

func (g *grid) refuseNumbers(each row) {
	unread := each.whole()
	unread.cause = "a number here has no name of its own. Keep one number for each name, or head the columns with Skill and Level."
	g.entries = append(g.entries, unread)
}
