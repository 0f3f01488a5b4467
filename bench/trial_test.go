package bench_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"
)

// The columns are the terminal, usual and large, and then the same through Discord.
var columns = [...]string{"terminal", "large terminal", "Discord", "large Discord"}

// A row is the best time in each column, which is the one least disturbed by the machine.
type row struct {
	name string
	best [len(columns)]time.Duration
}

func (r *row) note(column int, took time.Duration) {
	if r.best[column] == 0 || took < r.best[column] {
		r.best[column] = took
	}
}

// in holds both sizes against the usual campaign's roll.
func (r *row) in(roll *row) (ratios []float64) {
	for at, best := range r.best {
		ratios = append(ratios, float64(best)/float64(roll.best[at-at%2]))
	}
	return ratios
}

func median(rows []*row) *row {
	middle := &row{}
	for column := range columns {
		slices.SortFunc(rows, func(x, y *row) int { return cmp.Compare(x.best[column], y.best[column]) })
		middle.best[column] = rows[len(rows)/2].best[column]
	}
	return middle
}

// A trial is a scene with a row for each line that is timed.
type trial struct {
	lines scene
	rows  map[int]*row
}

// trialOf names a control after the command before it.
func trialOf(lines scene) trial {
	t, typed := trial{lines, map[int]*row{}}, ""
	for at, line := range lines {
		switch {
		case line[0] == '/' || strings.HasPrefix(line, ":context "):
			typed, t.rows[at] = line, &row{name: line}
		case useOf(line) != "":
			words := strings.Fields(typed)
			t.rows[at] = &row{name: strings.Join(append(words[:min(2, len(words))], line), " ")}
		}
	}
	return t
}

func (t trial) measure(b *testing.B, f front, column int) {
	b.Helper()
	f.begin()
	for at, line := range t.lines {
		took, err := f.play(line)
		if err != nil {
			b.Errorf("%s: %q: %v", columns[column], t.lines[:at+1], err)
			return
		}
		if timed := t.rows[at]; timed != nil {
			timed.note(column, took)
		}
	}
}
