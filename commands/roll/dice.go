package roll

import (
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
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
	if c.Has(attempt.TimesOption) {
		return commands.DataOf(repeatedData[T]{Rolls: rolls})
	}
	return commands.DataOf(rolls[0])
}

func (t *throw) rollDice() (outcome result, err error) {
	c := t.c
	modifiers, err := attempt.DiceModifiers(c, t.Dice)
	if err != nil {
		return outcome, err
	}
	times := c.Number(attempt.TimesOption, 1)
	modifier, terms := int64(modifiers.Sum(table.OnSkill)), explain.Terms(modifiers, table.OnSkill)
	// The remarks and terms count double, since each of their characters might need escaping.
	room := max(8, (detailRoom-2*len(t.remarks()))/times-2*len(terms))
	rolls, name := make([]diceData, times), attempt.NameOr(t.Actor, "")
	for i := range times {
		rolled, err := t.Dice.Roll(t.source())
		if err != nil {
			return result{}, err
		}
		total := rolled.Total + modifier
		if (total > rolled.Total) != (modifier > 0) {
			return result{}, refusal.Newf("That total does not fit in 64 bits.")
		}
		rolls[i].Total = total
		line := prose.Dotted(name, markup.Bold(strconv.FormatInt(total, 10)))
		full := prose.Dotted(line, markup.Code(rolled.Detail(room))+terms)
		if !t.FromSheet || !isFoe(t.Actor) {
			line = full
		}
		outcome.add(line, full)
		name = ""
	}
	if t.entered.Err() == nil && len(t.entered.Left()) > 0 {
		return result{}, refusal.Newf("rolled lists %s more than that roll has dice.", prose.Count(len(t.entered.Left()), "face"))
	}
	outcome.data = dataOf(c, rolls)
	return outcome, nil
}
