package table

import "lawspeaker/rules/dice"

// Sum draws dice such as 2d6+6 or, with no source, gives their average, halves up.
func Sum(notation string, source dice.Source) (int, error) {
	expression, err := dice.Parse(notation, nil)
	if err != nil {
		return 0, err
	}
	if source == nil {
		source = &middling{}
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
