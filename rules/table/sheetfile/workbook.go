package sheetfile

import (
	"bytes"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Limits on a workbook. Empty rows and cells count, since one far cell stands for all that come before it.
const (
	maxUnzipped = 16 << 20
	maxTabs     = 50
	maxPlaces   = 100_000
)

var errLargeWorkbook = refusal.Newf("That workbook is too large for one character: I read up to %d tabs and %d cells, in %d MiB unzipped.",
	maxTabs, maxPlaces, maxUnzipped>>20)

// readWorkbook returns the rows of the visible tabs that have any of a sheet's labels, one after another.
func readWorkbook(file []byte, known vocabulary) (rows [][]string, err error) {
	// With the two limits alike, nothing is unzipped to the disk.
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = book.Close() }()
	if book.SheetCount > maxTabs {
		return nil, errLargeWorkbook
	}
	room := maxPlaces
	var people []string
	for _, tab := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(tab); !visible {
			continue
		}
		found, err := readTab(book, tab, &room)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(found, func(cells []string) bool { return count(cells, known.startsWithLabel) > 0 }) {
			rows = append(rows, found...)
		}
		if slices.ContainsFunc(found, namesSomeone) {
			people = append(people, tab)
		}
	}
	if len(people) > 1 {
		return nil, refusal.Newf("The tabs %.200s each have a name, and a file holds one character. Hide or delete the others.",
			strings.Join(people, ", "))
	}
	return append(rows, nil), nil
}

func namesSomeone(cells []string) bool {
	isName := func(cell string) bool { return names.Same(usualLabel(cell), table.NameField) }
	return slices.ContainsFunc(cells, isName) && columnsOf(row{cells: cells}) == nil
}

func readTab(book *excelize.File, tab string, room *int) (found [][]string, err error) {
	rows, err := book.Rows(tab)
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		cells, err := rows.Columns()
		if err != nil {
			return nil, unreadable(err)
		}
		// Google Sheets formats a thousand empty rows, so those count as a cell each.
		if *room -= max(1, len(cells)); *room < 0 {
			return nil, errLargeWorkbook
		}
		found = append(found, cells)
	}
	if err := rows.Error(); err != nil {
		return nil, unreadable(err)
	}
	return found, nil
}

func unreadable(cause error) error {
	return refusal.Newf("I cannot read that workbook: %.120v. Save it again as .xlsx, or as CSV UTF-8.", cause)
}
