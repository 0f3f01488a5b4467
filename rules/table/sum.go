package table

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"lawspeaker/rules/dice"
)

// notations stay parsed, since each blow draws the same few. It fails only for a size below 1.
var notations, _ = lru.New[string, *dice.Expression](256)

// Sum draws dice such as 2d6+6 or, with no source, gives their average, halves up.
func Sum(notation string, source dice.Source) (total int, err error) {
	expression, known := notations.Get(notation)
	if !known {
		expression, err = dice.Parse(notation, nil)
		if err != nil {
			return 0, err
		}
		notations.Add(notation, expression)
	}
	if source == nil {
		source = &middling{}
	}
	if !dice.Enumerates(source) {
		result, err := expression.Roll(source)
		return int(result.Total), err
	}
	type sum struct {
		total int64
		err   error
	}
	drawn := (&dice.Stage[sum, int64]{
		Name: func() string { return notation },
		Draw: func(source dice.Source) sum {
			result, err := expression.Roll(source)
			return sum{result.Total, err}
		},
		Key: func(s sum) int64 { return s.total },
	}).From(source)
	return int(drawn.total), drawn.err
}

// middling shows the two middle faces by turns, the higher first, so that any run of dice sums to its average.
type middling struct{ drawn int }

func (m *middling) Roll(sides int) int {
	m.drawn++
	return (sides + 1 + m.drawn%2) / 2
}

// Highest is what dice such as 2d6+6 give when each shows its highest face. It is 0 for what cannot be rolled.
func Highest(notation string) int {
	total, _ := Sum(notation, TopFaces{})
	return total
}

// TopFaces are dice that always show their highest face.
type TopFaces struct{}

func (TopFaces) Roll(sides int) int { return max(1, sides) }
