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
	result, err := expression.Roll(source)
	return int(result.Total), err
}

// middling shows the two middle faces by turns, the higher first, so that any run of dice sums to its average.
type middling struct{ drawn int }

func (m *middling) Roll(sides int) int {
	m.drawn++
	return (sides + 1 + m.drawn%2) / 2
}
