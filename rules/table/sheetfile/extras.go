package sheetfile

import (
	"slices"
	"strings"

	"lawspeaker/rules/table"
)

// Extras lists what a sheet holds under any key but the usual ones, so that a part which is added to a game needs the GM's
// approval until its rules of creation say otherwise.
func Extras(sheet, blank table.Sheet, usual []string) (extras table.Excesses) {
	held := membersOf(sheet)
	for _, key := range Differences(sheet, blank) {
		if !slices.Contains(usual, key) {
			extras = append(extras, table.Excess{Of: strings.ReplaceAll(key, "_", " "), Content: string(held[key])})
		}
	}
	return extras
}
