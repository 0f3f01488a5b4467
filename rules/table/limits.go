package table

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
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
	maxActions   = 10
	mostBanked   = 100_000
	maxRound     = 100_000
	latestEnd    = 100 * longestSpan
)

// ErrTooDeep refuses lists and tables beyond MaxNesting.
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
			key, _ = token.(string)
			if err = cmp.Or(err, checkText(parent, key)); err != nil {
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

// Check refuses effects from outside that play could not have left.
func (e Effects) Check() error {
	if len(e) > MaxEffects {
		return errTooManyEffects
	}
	for at, effect := range e {
		if _, err := names.Tidy("lasting effect", effect.Name); err != nil {
			return err
		}
		if slices.ContainsFunc(e[:at], func(earlier Effect) bool { return strings.EqualFold(earlier.Name, effect.Name) }) {
			return refusal.Newf("The effect %s is listed twice. Keep one.", effect.Name)
		}
		if err := effect.check(); err != nil {
			return refusal.Newf("In the effect %s, %v.", effect.Name, err)
		}
	}
	return nil
}

func (e Effect) check() error {
	err := cmp.Or(
		Within("the number of modifiers", len(e.Modifiers), 0, MaxListed),
		Within("uses", e.Uses, 0, MaxLevel),
		Within("points", e.Magic.Points, 0, MaxLevel),
		Within("round", e.Until.Round, 0, maxRound),
		Within("odd rounds", e.Until.OddRounds, -maxRound, maxRound),
		Within("time", int(e.Until.Time), 0, int(latestEnd)),
	)
	for _, modifier := range e.Modifiers {
		least, most := -MaxLevel, MaxLevel
		switch modifier.Aspect {
		case "":
			return refusal.Newf("a modifier has no aspect")
		case StandDie, SecondStandDie:
			least = 1
		case OnActions:
			least, most = -maxActions, maxActions
		default:
		}
		err = cmp.Or(err, Within("the amount of "+string(modifier.Aspect), modifier.Amount, least, most))
	}
	return err
}

// Within refuses a number outside a range.
func Within(what string, number, least, most int) error {
	if number < least || number > most {
		return refusal.Newf("%.80s must be from %d to %d, not %d", what, least, most, number)
	}
	return nil
}
