package roll

import (
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// detailRoom is what one message has left for dice, after 25 totals, a comment and a note.
const detailRoom = 1100

type diceData struct {
	Total int64 `json:"total"`
}

type repeatedData[T any] struct {
	Rolls []T `json:"rolls"`
}

// dataOf is one roll's facts, or with times, a list of them.
func dataOf[T any](c *commands.Context, rolls []T) commands.Data {
	if c.Has(timesOption) {
		return commands.DataOf(repeatedData[T]{rolls})
	}
	return commands.DataOf(rolls[0])
}

func (t *throw) rollDice() (result, error) {
	c := t.c
	for _, option := range []*commands.Option{difficultyOption, bonusOption, againstOption, resistanceOption} {
		if c.Has(option) {
			return result{}, refusal.Newf("%s is for a skill roll, such as /roll what:15, and not for dice.", option.Name)
		}
	}
	if len(t.modifiers) > 0 && t.dice.IsComparison() {
		return result{}, refusal.Newf("Put the modifier inside a comparison, as in 1d20+2>=15.")
	}
	times, modifier, terms := c.Number(timesOption, 1), int64(t.modifiers.Sum(table.OnSkill)), explain.Terms(t.modifiers, table.OnSkill)
	// Every character of the rest might need escaping.
	room := max(8, (detailRoom-2*len(t.remarks()))/times-2*len(terms))
	lines, rolls := make([]string, times), make([]diceData, times)
	for i := range times {
		rolled, err := t.dice.Roll(t.source())
		if err != nil {
			return result{}, refusal.Of(err)
		}
		total := rolled.Total + modifier
		if (total > rolled.Total) != (modifier > 0) {
			return result{}, refusal.Newf("That total does not fit in 64 bits.")
		}
		rolls[i].Total = total
		lines[i] = commands.Dotted(markup.Bold(strconv.FormatInt(total, 10)), markup.Code(rolled.Detail(room))+terms)
	}
	if t.entered != nil && t.entered.Err() == nil && len(t.entered.Left()) > 0 {
		return result{}, refusal.Newf("rolled lists %s more than that roll has dice.", markup.Count(len(t.entered.Left()), "face"))
	}
	if t.actor != nil {
		lines[0] = commands.Dotted(t.actor.Name(), lines[0])
	}
	return result{lines: lines, data: dataOf(c, rolls)}, nil
}
