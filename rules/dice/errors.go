package dice

import (
	"strings"
	"unicode/utf8"

	"lawspeaker/rules/refusal"
)

// MaxRepeats is how often one request may roll an expression. Callers repeat, so they enforce it.
const MaxRepeats = 25

const (
	maxLength = 1_000
	maxBytes  = utf8.UTFMax * maxLength
	maxDepth  = 32
	maxDice   = 10_000
	maxSides  = 1_000_000
)

const (
	tooLong        = "A roll can have at most 1,000 characters"
	tooDeep        = "Brackets can be at most 32 deep"
	tooManyDice    = "A roll can use at most 10,000 dice, counting rerolls and explosions"
	tooManySides   = "A die can have at most 1,000,000 sides"
	tooLarge       = "That number is too large to work with"
	notWhole       = "Totals are whole numbers, so say how to round, as in floor(1d6*1.5) or round(1d6*1.5)"
	negativeCount  = "The number of dice cannot be negative"
	divisionByZero = "That divides by zero"

	mayDivideByZero = "That can divide by zero, and so has no odds"
	tooUnlikely     = "That turns on totals too unlikely to work out; try a number nearer to the usual ones"
	tooMuchWork     = "That can fall in too many ways to work out exactly within a second; try fewer dice or fewer sides"
)

const excerptLength = 16

// errorAt places a player's mistake at a byte offset of text, which it quotes without escaping.
func errorAt(text string, offset int, problem string) error {
	position := utf8.RuneCountInString(text[:offset])
	place := "at the end"
	if rest := strings.TrimSpace(text[offset:]); rest != "" {
		place = "at “" + cut(strings.ToValidUTF8(rest, "�"), excerptLength) + "”"
	}
	return &mistake{error: refusal.Newf("%s (column %d, %s).", problem, position+1, place), problem: problem, offset: offset}
}

// A mistake is a refusal that knows its place in the text.
type mistake struct {
	error
	problem string
	offset  int
}

func (m *mistake) Unwrap() error { return m.error }
