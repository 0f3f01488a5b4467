package odds

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/chart"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

const (
	// maxTotal keeps a total within the whole numbers that Discord can carry.
	maxTotal = 1_000_000_000_000_000
	maxBars  = 30
	// negligible is the chance at each end that a long chart leaves out.
	negligible = 0.0005
)

var atLeastOption = &commands.Option{
	Name: "at_least", Description: "For dice, the chance of this total or more", Type: commands.Number, Min: -maxTotal, Max: maxTotal,
}

type diceData struct {
	// Min and Max are nil where there is no bound.
	Min    *float64 `json:"min"`
	Max    *float64 `json:"max"`
	Mean   float64  `json:"mean"`
	Chance *float64 `json:"chance,omitempty"`
}

func ofDice(c *commands.Context, q question) (commands.Reply, error) {
	return later(c, func() (found answer, err error) {
		odds, err := q.dice.Odds()
		if err == nil {
			odds, err = odds.Plus(int64(q.modifiers.Sum(table.OnSkill)))
		}
		if err != nil {
			return found, err
		}
		notation, terms := q.dice.String(), explain.Terms(q.modifiers, table.OnSkill)
		subject := markup.Headline(markup.Code(notation), 200) + terms
		data := diceData{Min: bound(odds.Min), Max: bound(odds.Max), Mean: odds.Mean()}
		summary := fmt.Sprintf("averages %s, %s.", markup.Bold(chart.Decimal(data.Mean, 2)), describeBounds(data))
		found.lines = []string{subject + " " + summary}
		least := int64(math.MinInt64)
		switch {
		case c.Has(atLeastOption):
			least = int64(c.Number(atLeastOption, 0))
			data.Chance = new(odds.AtLeast(least))
			found.lines = []string{
				fmt.Sprintf("%s gives %d or more %s of the time.", subject, least, percent(*data.Chance)), "It " + summary,
			}
		case q.dice.IsComparison():
			data.Chance = new(odds.AtLeast(1))
			found.lines = []string{fmt.Sprintf("%s holds %s of the time.", subject, percent(*data.Chance))}
		}
		found.chart, found.data = chartOfTotals(odds, least), commands.DataOf(data)
		found.chart.Title = notation + terms
		return found, nil
	})
}

func bound(total float64) *float64 {
	if math.IsInf(total, 0) {
		return nil
	}
	return &total
}

func describeBounds(data diceData) string {
	switch {
	case data.Min == nil && data.Max == nil:
		return "with no limit either way"
	case data.Max == nil:
		return fmt.Sprintf("from %.0f up with no limit", *data.Min)
	case data.Min == nil:
		return fmt.Sprintf("from %.0f down with no limit", *data.Max)
	default:
		return fmt.Sprintf("from %.0f to %.0f", *data.Min, *data.Max)
	}
}

// chartOfTotals groups a long run of totals by round steps. One group begins at least, the total that was asked about.
func chartOfTotals(odds dice.Odds, least int64) chart.Chart {
	totals, chances, step := odds.Totals, odds.Chances, int64(1)
	if len(totals) > maxBars {
		from, to := tail(slices.All(chances)), tail(slices.Backward(chances))+1
		totals, chances = totals[from:to], chances[from:to]
	}
	first, last := totals[0], totals[len(totals)-1]
	if len(totals) > maxBars {
		step = int64(chart.RoundStep((float64(last) - float64(first) + 1) / maxBars))
	}
	drawn := chart.Chart{Form: chart.Columns, Axis: "Total", Chances: true, Parted: true, Series: []chart.Series{{Name: "chance"}}}
	origin := int64(0)
	if first < least && least <= last {
		drawn.Series = []chart.Series{{Name: fmt.Sprint("below ", least)}, {Name: fmt.Sprint(least, " or more")}}
		origin = least
	}
	if step > 1 {
		drawn.Axis = fmt.Sprintf("Total, in groups of %d", step)
	}
	for at, total := range totals {
		start := total - ((total-origin)%step+step)%step
		if label := strconv.FormatInt(start, 10); at == 0 || label != drawn.Labels[len(drawn.Labels)-1] {
			drawn.Labels = append(drawn.Labels, label)
			for i := range drawn.Series {
				drawn.Series[i].Values = append(drawn.Series[i].Values, 0)
			}
		}
		series := drawn.Series[0]
		if total >= least {
			series = drawn.Series[len(drawn.Series)-1]
		}
		series.Values[len(drawn.Labels)-1] += chances[at]
	}
	return drawn
}

// tail is the index at which the chances, summed from one end, are no longer negligible.
func tail(chances iter.Seq2[int, float64]) (place int) {
	sum := 0.0
	for at, chance := range chances {
		place, sum = at, sum+chance
		if sum > negligible {
			break
		}
	}
	return place
}
