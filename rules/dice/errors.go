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
	return refusal.Newf("%s (column %d, %s).", problem, position+1, place)
}
