package sheetfile

import (
	"regexp"
	"strconv"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// someDice are a sum that has a die in it.
const someDice = `(?:\d{1,3}\s*[+-]\s*)?\d{0,2}d\d{1,3}(?:\s*[+-]\s*(?:\d{0,2}d)?\d{1,3}){0,4}\b`

var (
	// A sign before dice changes the figure that is there.
	signedDice   = regexp.MustCompile(`^(?i)([+-]?)[\s=]*(` + someDice + `)$`)
	labelledDice = regexp.MustCompile(`^(?i)(\D+?)\s+([+-]?` + someDice + `)$`)
	wordWithDice = regexp.MustCompile(`(?i)\b(\pL+)[\s:=]+([+-]?` + someDice + `)`)
)

// rollCharacteristics comes before the text is taken apart, which would read "STR 3d6" after a list of weapons as one more.
func rollCharacteristics(sheet table.Sheet, text string, source dice.Source) string {
	return wordWithDice.ReplaceAllStringFunc(narrow(text), func(typed string) string {
		found := wordWithDice.FindStringSubmatch(typed)
		if !table.IsCharacteristic(sheet, found[1]) {
			return typed
		}
		return found[1] + " " + rolled(found[2], source)
	})
}

// rolled returns what cannot be rolled as it is, for its field to read or refuse.
func rolled(value string, source dice.Source) string {
	found := signedDice.FindStringSubmatch(narrow(value))
	if found == nil {
		return value
	}
	sum, err := table.Sum(found[2], source)
	if err != nil {
		return value
	}
	return found[1] + strconv.Itoa(max(0, sum))
}
