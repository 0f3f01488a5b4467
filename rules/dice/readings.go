package dice

import (
	"errors"
	"regexp"
	"strings"
)

var (
	// Avrae's "1d20+5 adv", and Dice Maiden's "1d20 adv1" and "+d20"
	advantageWord = regexp.MustCompile(`(?i)^\s*1?(d\d+)(.*?)\s+(adv|dis)(?:1|(?:ad)?vantage|antage)?\b(.*)`)
	advantageSign = regexp.MustCompile(`(?i)^\s*([+-])(d(?:\d+|%))(.*)`)
)

// IsSignedDie reports whether a roll starts as "+d20" does, which is advantage in Dice Maiden and a plain sign elsewhere.
func IsSignedDie(text string) bool {
	text = strings.TrimSpace(text)
	return text != "" && (text[0] == '+' || text[0] == '-') && advantageSign.MatchString(text)
}

// Readings lists what a refused roll may have meant, likeliest first. Each parses.
func Readings(text string) (readings []string) {
	text = narrowed(text)
	var guesses []string
	if found := advantageWord.FindStringSubmatch(text); found != nil {
		guesses = append(guesses, twice(found[1], strings.EqualFold(found[3], "adv"))+found[2]+found[4])
	}
	if found := advantageSign.FindStringSubmatch(text); found != nil {
		guesses = append(guesses, twice(found[2], found[1] == "+")+found[3], strings.TrimPrefix(found[1], "+")+"1"+found[2]+found[3])
	}
	_, err := Parse(text, nil)
	if wrong, isMistake := errors.AsType[*mistake](err); isMistake {
		guesses = append(guesses, wrong.guesses(text)...)
	}
	for _, guess := range guesses {
		if expression, err := Parse(guess, nil); err == nil && expression.HasDice() {
			readings = append(readings, guess)
		}
	}
	return readings
}

func twice(die string, keepsHigher bool) string {
	if keepsHigher {
		return "2" + die + "kh1"
	}
	return "2" + die + "kl1"
}

func (m *mistake) guesses(text string) []string {
	before, after := text[:m.offset], text[m.offset:]
	switch {
	case m.problem == notWhole:
		return []string{"floor(" + text + ")", "round(" + text + ")"}
	case !strings.HasSuffix(before, " "):
		return nil
	case after != "" && isDigit(rune(after[0])), (scanner{text: after}).atDie():
		return []string{before + "+ " + after, before + "# " + after}
	default:
		return []string{before + "# " + after}
	}
}
