package table

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// Limits on what a sheet from outside may hold, whichever part holds it.
const (
	// MaxSheetSize is in bytes of JSON.
	MaxSheetSize = 64 << 10
	MaxNesting   = 12
	maxText      = 1000
	maxMembers   = MaxSkills
)

var ErrTooDeep = refusal.Newf("That is nested more than %d deep, which no sheet is.", MaxNesting)

// CheckShape refuses valid JSON that is too deep, lists too much, gives a key twice, or has text unfit to show.
func CheckShape(encoded []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.UseNumber()
	return checkValue(decoder, "The sheet", 0)
}

func checkValue(decoder *json.Decoder, key string, depth int) error {
	token, err := decoder.Token()
	switch value := token.(type) {
	case string:
		return checkText(key, value)
	case json.Delim:
		return checkMembers(decoder, key, value == '{', depth+1)
	default:
		return err
	}
}

func checkMembers(decoder *json.Decoder, parent string, keyed bool, depth int) error {
	if depth > MaxNesting {
		return ErrTooDeep
	}
	seen := map[string]bool{}
	for count, key := 1, parent; decoder.More(); count++ {
		if count > maxMembers {
			return refusal.Newf("%.60s has more than %d entries.", parent, maxMembers)
		}
		if keyed {
			token, err := decoder.Token()
			if err != nil {
				return err
			}
			key, _ = token.(string)
			if err := checkText(parent, key); err != nil {
				return err
			}
			if seen[strings.ToLower(key)] {
				return refusal.Newf("%.60s is listed twice. Keep one.", key)
			}
			seen[strings.ToLower(key)] = true
		}
		if err := checkValue(decoder, key, depth); err != nil {
			return err
		}
	}
	_, err := decoder.Token()
	return err
}

func checkText(key, text string) error {
	switch {
	case utf8.RuneCountInString(text) > maxText:
		return refusal.Newf("%.60s holds text of more than %d characters.", key, maxText)
	case strings.ContainsFunc(text, names.IsControl):
		return refusal.Newf("%.60s holds a line break, a tab or another control character: %.60q.", key, text)
	}
	return nil
}
