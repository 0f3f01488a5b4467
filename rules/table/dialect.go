package table

import (
	"fmt"
	"strings"
)

// A Dialect is how a game's characters are written in books and by other programs.
type Dialect struct {
	// Asides are the labels of what has a figure, but no place in the game. It is kept in the sheet's notes.
	Asides []string
	// Money is the field in which 1.250 can only be a thousand and more.
	Money string
	// Actor, if set, turns the JSON of a Foundry actor into rows of a label and its value.
	Actor     func(text string) (rows [][]string, err error)
	NewReader func(own *Homebrew) BlockReader
}

// A BlockReader reads the parts of one stat block that only its game has.
type BlockReader interface {
	// Lift takes the game's tables out of a text, and leaves the other lines where they were.
	Lift(text string) (rest string, lifted []Line)
	// Translate says what a line means for the sheet, which has its characteristics by then. It is nil for a line like any other.
	Translate(Sheet, Line) (*Translation, error)
	// Close comes after the last line.
	Close(Sheet) Translation
	// Creature makes an entry of the bestiary from the finished sheet, and the dice that were given for its characteristics.
	Creature(name string, sheet Sheet, dice map[Characteristic]string) Shelved
	// NeedsSpecies reports whether the block had figures that the game keeps only in such an entry.
	NeedsSpecies() bool
}

// SpeciesField is the field that names an entry of the bestiary.
const SpeciesField = "Species"

// A Line is a label with its value. Number is where it stood, from 1.
type Line struct {
	Number       int
	Label, Value string
}

// A Translation is a line of a stat block in a sheet's own terms.
type Translation struct {
	// Lines have the exact names of fields or skills. Kept is for the sheet's notes.
	Lines, Kept []Line
	// Remarks are for whoever imports it.
	Remarks []string
}

func (t *Translation) Set(field, value string) {
	t.Lines = append(t.Lines, Line{Label: field, Value: value})
}

func (t *Translation) SetLevel(field string, level int) { t.Set(field, fmt.Sprint(level)) }

func (t *Translation) Keep(label, value string) {
	t.Kept = append(t.Kept, Line{Label: label, Value: value})
}

func (t *Translation) Remark(format string, args ...any) {
	t.Remarks = append(t.Remarks, fmt.Sprintf(format, args...))
}

// A Lifting cuts stretches out of a text, from first to last.
type Lifting struct {
	Text  string
	Lines []Line
	rest  strings.Builder
	// done is how much of Text has been passed, and breaks how many line breaks that had.
	done, breaks int
}

// Cut takes a stretch out but for its line breaks, and returns the number of the line where it starts.
func (l *Lifting) Cut(start, end int) (number int) {
	before, inside := l.Text[l.done:start], strings.Count(l.Text[start:end], "\n")
	number = 1 + l.breaks + strings.Count(before, "\n")
	l.rest.WriteString(before + " " + strings.Repeat("\n", inside))
	l.done, l.breaks = end, number-1+inside
	return number
}

// Lift is Cut that notes what the stretch said.
func (l *Lifting) Lift(start, end int, label, value string) {
	l.Lines = append(l.Lines, Line{Number: l.Cut(start, end), Label: label, Value: value})
}

func (l *Lifting) Rest() string { return l.rest.String() + l.Text[l.done:] }

// maxParagraph is the most that homebrew takes in one text.
const maxParagraph = 500

// Paragraphs cuts a text at spaces, into pieces that an entry can hold.
func Paragraphs(text string) (pieces []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(pieces) - 1; last >= 0 && len(pieces[last])+len(word) < maxParagraph {
			pieces[last] += " " + word
		} else {
			pieces = append(pieces, word)
		}
	}
	return pieces
}
