package spells

import (
	"strconv"
	"strings"

	"lawspeaker/rules/table"
)

// NumberMark tells apart the castings of one spell that someone has up side by side: "Lock", "Lock #2".
const NumberMark = " #"

// NumberOf says which of those castings an effect belongs to, from 1.
func NumberOf(effect table.Effect) int {
	_, rest, _ := strings.Cut(effect.Name, NumberMark)
	digits, _, _ := strings.Cut(rest, " ")
	// The first has no number.
	number, _ := strconv.Atoi(digits)
	return max(1, number)
}
