package sheetfile

import (
	"regexp"
	"strconv"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// someDice are a sum that has a die in it.
const someDice = `(?:\d{1,3}\s*[+-]\s*)?\d{0,2}d\d{1,3}(?:\s*[+-]\s*(?:\d{0,2}d)?\d{1,3}){0,4}\b`

var (
	// A sign before dice changes the figure that is there.
	signedDice   = regexp.MustCompile(`^(?i)([+-]?)[\s=]*(` + someDice + `)$`)
	labelledDice = regexp.MustCompile(`^(?i)(\D+?)\s+([+-]?` + someDice + `)$`)
	// A bestiary prints the average after the dice, as one number or two.
	diceAndAverage = regexp.MustCompile(`(?i)\b(\pL+)(, |[ \t:=,;|]+)(` + someDice + `|\d{1,2}\b)` +
		`(?:[ \t,;|]+\(?(\d+)\b([-–.]\d+)?\)?)?`)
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

// averageDice gives each characteristic that is written as dice a number, and notes the dice.
func (r *reading) averageDice(text string) string {
	var averaged []string
	text = diceAndAverage.ReplaceAllStringFunc(text, func(typed string) string {
		found := diceAndAverage.FindStringSubmatch(typed)
		label, between, notation := found[1], strings.Replace(found[2], ", ", " ", 1), strings.Join(strings.Fields(found[3]), "")
		characteristic, is := r.known.characteristics.Find(label)
		// A fixed figure is its own average.
		if !is || strings.Contains(typed, "\n") || (isNumber(notation) && found[4]+found[5] != notation) {
			return typed
		}
		level, err := table.Sum(notation, nil)
		if err != nil {
			return typed
		}
		r.dice[characteristic.Key] = strings.ToLower(notation)
		if found[4] != "" && found[5] == "" {
			return label + between + found[4]
		}
		averaged = append(averaged, label)
		return label + between + strconv.Itoa(level)
	})
	r.remarkOn("A sheet has the average of these dice, and a creature rolls them", averaged)
	return text
}
