package roll

import (
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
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
	if c.Has(timesOption) {
		return commands.DataOf(repeatedData[T]{rolls})
	}
	return commands.DataOf(rolls[0])
}

// diceModifiers reads what is added to the total of dice, and refuses the options that only a skill roll has.
func diceModifiers(c *commands.Context, expression *dice.Expression) (table.Modifiers, error) {
	for _, option := range []*commands.Option{DifficultyOption, BonusOption, AgainstOption, ResistanceOption} {
		if c.Has(option) {
			return nil, refusal.Newf("%s is for a skill roll, such as /roll what:15, and not for dice.", option.Name)
		}
	}
	modifiers, err := Modifiers(c)
	if len(modifiers) > 0 && expression.IsComparison() {
		return nil, refusal.Newf("Put the modifier inside a comparison, as in 1d20+2>=15.")
	}
	return modifiers, err
}

func (t *throw) rollDice() (outcome result, err error) {
	c := t.c
	modifiers, err := diceModifiers(c, t.dice)
	if err != nil {
		return outcome, err
	}
	times, modifier, terms := c.Number(timesOption, 1), int64(modifiers.Sum(table.OnSkill)), explain.Terms(modifiers, table.OnSkill)
	// Every character of the rest might need escaping.
	room := max(8, (detailRoom-2*len(t.remarks()))/times-2*len(terms))
	rolls, name := make([]diceData, times), nameOr(t.actor, "")
	for i := range times {
		rolled, err := t.dice.Roll(t.source())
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
		if !t.figured || !isFoe(t.actor) {
			line = full
		}
		outcome.add(line, full)
		name = ""
	}
	if t.entered != nil && t.entered.Err() == nil && len(t.entered.Left()) > 0 {
		return result{}, refusal.Newf("rolled lists %s more than that roll has dice.", prose.Count(len(t.entered.Left()), "face"))
	}
	outcome.data = dataOf(c, rolls)
	return outcome, nil
}
