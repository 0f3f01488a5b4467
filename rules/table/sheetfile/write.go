package sheetfile

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// byteOrderMark is how Excel knows a CSV for UTF-8.
const byteOrderMark = "\ufeff"

// exportStart tells an export from a table that someone has typed.
const exportStart = byteOrderMark + "Field,Value\n"

var bareNumber = regexp.MustCompile(`^(0|[1-9]\d{0,11})$`)

// Write returns a file that reads as the same sheet.
func Write(game table.Game, sheet table.Sheet, format Format) ([]byte, error) {
	switch format {
	case CSV:
		return writeCSV(game, sheet)
	case JSON:
		file, err := json.MarshalIndent(sheet, "", "  ")
		return append(file, '\n'), err
	default:
		return toml.Marshal(sheet)
	}
}

// writeCSV gives each field a row, and adds as JSON whatever those rows do not bring back.
func writeCSV(game table.Game, sheet table.Sheet) ([]byte, error) {
	rows := [][]string{{"Field", "Value"}}
	for _, field := range table.Fields(sheet) {
		value := field.Value
		if !bareNumber.MatchString(value) || field.Name == table.NameField {
			value = asText(value)
		}
		if field.Value != "" {
			rows = append(rows, []string{asText(field.Name), value})
		}
	}
	_, lost, err := tryCSV(game, sheet, rows, true)
	if err != nil {
		return nil, err
	}
	all := membersOf(sheet)
	addRaw := func(keys []string) {
		for _, key := range keys {
			rows = append(rows, []string{key + rawMark, asText(cmp.Or(string(all[key]), "null"))})
		}
	}
	addRaw(lost)
	file, lost, err := tryCSV(game, sheet, rows, false)
	if err == nil && len(lost) > 0 {
		// What was added can change how a row is read, as a possessor's Power does that of the magic points.
		addRaw(lost)
		file, lost, err = tryCSV(game, sheet, rows, false)
	}
	switch {
	case err != nil:
		return nil, refusal.Newf("CSV cannot hold this sheet: one of its names would be misread. Export it with format:toml.")
	case len(lost) > 0:
		return nil, refusal.Newf("CSV cannot hold this sheet's %s. Export it with format:toml.", strings.Join(lost, ", "))
	}
	return file, nil
}

// tryCSV writes rows, and lists the keys that do not come back from them as they are on the sheet.
func tryCSV(game table.Game, sheet table.Sheet, rows [][]string, skip bool) (file []byte, lost []string, err error) {
	var text bytes.Buffer
	if err := csv.NewWriter(&text).WriteAll(rows); err != nil {
		return nil, nil, fmt.Errorf("write CSV: %w", err)
	}
	file = slices.Concat([]byte(byteOrderMark), text.Bytes())
	r := newReading(game, Source{File: "." + string(CSV), Content: file, Skip: skip})
	if err := r.readFlat(text.String()); err != nil {
		return nil, nil, err
	}
	if len(r.doubts) > 0 {
		return nil, nil, refusal.Newf("%s", r.doubts[0])
	}
	return file, Differences(sheet, r.sheet), nil
}
