package dice

import "strconv"

// Fudge, given as a number of sides, is the die whose faces are -1, 0 and 1.
const Fudge = 0

// A Source decides which face each die shows.
type Source interface {
	// Roll returns a face from 1 to sides, or from -1 to 1 for Fudge.
	Roll(sides int) int
}

func facesOf(sides int) span {
	if sides == Fudge {
		return span{-1, 1}
	}
	return span{1, int64(sides)}
}

func dieName(sides int) string {
	if sides == Fudge {
		return "dF"
	}
	return "d" + strconv.Itoa(sides)
}
