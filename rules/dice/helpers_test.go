package dice_test

import (
	"errors"
	"regexp"
	"strconv"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
)

func names(name string) (int64, bool) {
	value, ok := map[string]int64{"pow": 14, "dex": 11, "impact": 3, "wound": -2, "d6": 99}[name]
	return value, ok
}

func parse(t *testing.T, text string) *dice.Expression {
	t.Helper()
	expression, err := dice.Parse(text, names)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return expression
}

// roll insists that exactly the given faces are drawn.
func roll(t *testing.T, text string, faces ...int) dice.Result {
	t.Helper()
	script := dice.NewScript(faces, nil)
	result, err := parse(t, text).Roll(script)
	if err = errors.Join(err, script.Err()); err != nil || len(script.Left()) > 0 {
		t.Fatalf("%q: error %v, faces left %v", text, err, script.Left())
	}
	return result
}

func messageOf(t *testing.T, err error) string {
	t.Helper()
	if !refusal.Is(err) {
		t.Fatalf("got %v, want a refusal", err)
	}
	return err.Error()
}

var column = regexp.MustCompile(`\(column (\d+), at `)

// positionOf is the place that a refusal names, in runes from 0, or 0 if it names none.
func positionOf(t *testing.T, err error) int {
	t.Helper()
	found := column.FindStringSubmatch(messageOf(t, err))
	if found == nil {
		return 0
	}
	number, _ := strconv.Atoi(found[1])
	return number - 1
}
